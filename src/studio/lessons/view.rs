//! The map with the next opponent beside it or, in a market, a plain list.

use std::sync::Arc;

use super::map;
use super::state::{Lessons, Message};
use crate::arena::workshop::Settings;
use crate::base::scene::celebration::draw_star;
use crate::base::scene::{Layer, point};
use crate::base::text::say;
use crate::games::catalog::AnyGame;
use crate::studio::campaign::Campaign;
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Group, Icon, Length, Mood, Picture, Tint, View, body, card, checkbox, choices,
    column, face, heading, notice, quiet, row, scrolling, title,
};
use crate::teach::lessons::Lesson;

/// In less room, the map goes below the next opponent.
const ROOM_FOR_TWO: f32 = 880.0;
const SIDE_WIDTH: f32 = 264.0;

impl Lessons {
    pub fn view<'a>(&'a self, settings: &'a Settings, width: f32) -> View<'a, Message> {
        let Some(campaign) = self.campaigns.get(self.shown) else { return self.list_page(settings) };
        let game = |(place, one): (usize, &Campaign)| {
            let is_shown = place == self.shown && !self.shows_series;
            (say!("campaign-of", game = one.game.title()), is_shown, Message::ShowCampaign(place))
        };
        let series = (say!("series-invent"), self.shows_series, Message::ShowSeries);
        let games = choices(self.campaigns.iter().enumerate().map(game).chain([series]));
        if self.shows_series {
            let page = column![games, self.series.view(settings, width)].gap(Gap::Wide).padding(Gap::Wide, Gap::Wide);
            return scrolling(page.width(Length::Fill)).height(Length::Fill).into();
        }
        let is_beginner = settings.is_beginner == Some(true);
        let switch = checkbox(say!("show-everything"), !is_beginner, Message::ShowEverything(is_beginner));
        let others =
            (!self.others.is_empty()).then(|| column![heading(say!("other-lessons")), self.list(settings, false)]);
        let next = next_opponent(campaign, settings);
        let rest =
            column![star_count(campaign, settings), switch, self.elsewhere(&campaign.game), others].gap(Gap::Wide);
        if width < ROOM_FOR_TWO {
            let map = map::view(campaign, settings, map::height_for(campaign, width).into());
            let page = column![games, next, map, rest].gap(Gap::Wide).padding(Gap::Wide, Gap::Wide);
            return scrolling(page.width(Length::Fill)).height(Length::Fill).into();
        }
        let side = scrolling(column![next, rest].gap(Gap::Wide).width(Length::Fill)).height(Length::Fill);
        let main = column![games, map::view(campaign, settings, Length::Fill)].width(Length::Fill).height(Length::Fill);
        let page = row![main, column![side].width(SIDE_WIDTH).height(Length::Fill)].align_y(Align::Start);
        page.gap(Gap::Wide).padding(Gap::Wide, Gap::Wide).height(Length::Fill).into()
    }

    fn list_page<'a>(&'a self, settings: &Settings) -> View<'a, Message> {
        let elsewhere = self.others.iter().flatten().next().and_then(|first| self.elsewhere(&first.game));
        let head = column![title(say!("screen-learn")), body(say!("learn-intro"))].gap(Gap::Zero);
        let page = column![head, elsewhere, self.list(settings, true)];
        let page = page.gap(Gap::Wide).max_width(940.0).padding(Gap::Wide, Gap::Wide);
        scrolling(column![page].width(Length::Fill).align_x(Align::Centre)).height(Length::Fill).into()
    }

    fn elsewhere<'a>(&self, game: &AnyGame) -> Option<Group<'a, Message>> {
        let words = body(say!("lessons-elsewhere", game = game.full_title()));
        (self.game.as_ref() != Some(game)).then(|| notice(Mood::Tip, words).width(Length::Fill))
    }

    fn list<'a>(&'a self, settings: &Settings, has_room: bool) -> Group<'a, Message> {
        let mut list = column![];
        for (number, lesson) in (1..).zip(&self.others) {
            list = match lesson {
                Ok(lesson) => list.push(item(number, lesson, settings.solved.contains(&lesson.key), has_room)),
                Err(error) => list.push(notice(Mood::Bad, body(error)).width(Length::Fill)),
            };
        }
        list
    }
}

fn next_opponent<'a>(campaign: &Campaign, settings: &Settings) -> Group<'a, Message> {
    let mut content = column![].align_x(Align::Centre).width(Length::Fill);
    if let Some(next) = campaign.next(settings) {
        let number = next.step.as_ref().map_or(1, |step| step.number);
        let start = Button::new(heading(next.title()).align(Align::Centre), Message::Open(next.clone()));
        content = content
            .push(quiet(say!("step-number", step = number, steps = campaign.steps.len())))
            .push(face(next.opponent().face(), 120.0))
            .push(title(next.opponent_name()).align(Align::Centre))
            .push(next.taunt().map(|line| body(say!("spoken", line = line)).align(Align::Centre)))
            .push(start.primary().size(ButtonSize::Large));
    } else {
        content = content
            .push(campaign.steps.last().map(|last| face(last.opponent().face().sad(), 120.0)))
            .push(title(say!("campaign-won")).align(Align::Centre))
            .push(body(say!("campaign-won-about")).align(Align::Centre));
    }
    card(content).padding(Gap::Wide, Gap::Wide).width(Length::Fill)
}

fn star_count<'a>(campaign: &Campaign, settings: &Settings) -> Group<'a, Message> {
    let star = Picture::new(28.0, 28.0, |surface| {
        let mut layer = Layer::default();
        draw_star(&mut layer, point(14.0, 14.0), 13.0, true, surface.palette);
        layer.into()
    });
    let most = campaign.steps.len() * usize::from(Settings::MOST_STARS);
    row![star, heading(say!("stars-of", stars = campaign.stars(settings), most = most))]
}

fn item<'a>(number: usize, lesson: &Arc<Lesson>, is_solved: bool, has_room: bool) -> Button<'a, Message> {
    let number = has_room.then(|| title(number).tint(Tint::Accent).width(30.0).align(Align::Centre));
    let solved = is_solved.then(|| row![Mood::Good, body(say!("solved")).tint(Tint::Good)].gap(Gap::Tight));
    let words = column![heading(lesson.title()), has_room.then(|| quiet(lesson.task()))].gap(Gap::Zero);
    let content = row![number, words.width(Length::Fill), solved.map_or(Icon::Forward.into(), View::from)];
    let size = if has_room { ButtonSize::Large } else { ButtonSize::Normal };
    Button::new(content.gap(Gap::Wide), Message::Open(lesson.clone())).size(size).width(Length::Fill)
}
