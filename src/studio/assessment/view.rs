//! The verdict, and under it the figures that it rests on.

use super::charts::{self, LENGTHS_HEIGHT, ROW_HEIGHT, ShareBar};
use super::heat_map;
use super::state::{Assessor, Message};
use crate::arena::analysis::assessment::{Assessment, Heat, MOST_STAGES, Share, Tone, player_in_words};
use crate::base::number;
use crate::base::scene::{Color, Palette};
use crate::base::text::{Text, say, text};
use crate::engine::game::{Outcome, Seat};
use crate::games::catalog::AnyGame;
use crate::studio::view::{
    Align, Gap, Group, Length, Mood, Picture, View, body, button, choices, column, heading, quiet, row, small, strong,
};

const HEAT_MAP_HEIGHT: f32 = 220.0;

impl Assessor {
    pub fn view(&self) -> View<'_, Message> {
        let top = column![heading(say!("assess-title")), self.status()].gap(Gap::Snug).width(Length::Fill);
        let all = column![top].gap(Gap::Wide).width(Length::Fill);
        let (Some(game), Some(found)) = (&self.game, self.found.as_deref()) else { return all.into() };
        let sections = [seats(found), ladder(found), length(found), finishes(game, found)];
        let all =
            all.push(verdict(game, found).push(quiet(found.source()))).extend(sections).push(self.heat(game, found));
        all.push(found.unsolved_in_words().map(quiet)).into()
    }

    fn status(&self) -> View<'_, Message> {
        if self.game.is_none() {
            return quiet(say!("assess-waiting")).into();
        }
        let state = if self.is_busy() { text!("assess-starting") } else { text!("assess-stopped") };
        let state = self.found.is_none().then(|| quiet(state));
        let next_step = if self.is_busy() {
            let share = self.running.as_ref().map_or(0.0, |running| running.share_done());
            row![View::Progress(share), button(say!("assess-stop"), Message::Stop).small().quiet()]
        } else {
            let look_closer = (self.stage() < MOST_STAGES).then_some(Message::LookCloser);
            row![button(say!("assess-closer"), look_closer).small()]
        };
        column![next_step.width(Length::Fill), state].gap(Gap::Tight).width(Length::Fill).into()
    }

    fn heat<'a>(&self, game: &'a AnyGame, found: &Assessment) -> Option<Group<'a, Message>> {
        let rules = &game.definition()?.rules;
        let only_winners = self.shows_winners_only;
        let count = |heat: &Heat| if only_winners { heat.of_winners } else { heat.all };
        let moves = found.games.heat.iter().map(|(place, heat)| (*place, count(heat))).collect();
        let options = [(say!("assess-heat-all"), false), (say!("assess-heat-winners"), true)];
        let options = options.map(|(name, only)| (name, only == only_winners, Message::ShowWinnersOnly(only)));
        let map = Picture::new(Length::Fill, HEAT_MAP_HEIGHT, move |surface| heat_map::draw(rules, &moves, surface));
        let key = self.number << 16 | u64::from(found.stage) << 1 | u64::from(only_winners);
        let map = map.named(say!("assess-heat")).unchanged(key);
        Some(section(text!("assess-heat")).push(choices(options)).push(map).push(quiet(say!("assess-heat-about"))))
    }
}

fn section<'a>(title: Text) -> Group<'a, Message> {
    column![strong(title)].gap(Gap::Tight).width(Length::Fill)
}

fn verdict<'a>(game: &AnyGame, found: &Assessment) -> Group<'a, Message> {
    let line = |mood: Mood, words: Group<'a, Message>| {
        row![mood, words.gap(Gap::Tight).width(Length::Fill)].align_y(Align::Start).width(Length::Fill)
    };
    let mut lines = column![].gap(Gap::Snug).width(Length::Fill);
    for (tone, words) in found.verdict() {
        let mood = match tone {
            Tone::Praise => Mood::Good,
            Tone::Neutral => Mood::Tip,
            Tone::Doubt => Mood::Warning,
        };
        lines = lines.push(line(mood, column![body(words)]));
    }
    let Some(use_of_rules) = found.use_of_rules(game) else { return lines };
    let mood = if found.unused.is_empty() { Mood::Good } else { Mood::Warning };
    lines.push(line(mood, column![body(use_of_rules)].extend(found.unused_in_words(game).into_iter().map(quiet))))
}

fn seats<'a>(found: &Assessment) -> Group<'a, Message> {
    let bar = |outcome, color| ShareBar {
        name: player_in_words(outcome).to_string(),
        share: found.games.share_of(outcome),
        color,
    };
    let bars = vec![
        bar(Outcome::Won(Seat::First), (|palette| palette.seats[0]) as fn(&Palette) -> Color),
        bar(Outcome::Won(Seat::Second), |palette| palette.seats[1]),
        bar(Outcome::Drawn, |palette| palette.muted.mixed(palette.surface, 0.5)),
    ];
    let chart = bar_chart(text!("assess-seats"), bars, false);
    section(text!("assess-seats")).push(chart).push(quiet(say!("assess-whiskers")))
}

fn ladder<'a>(found: &Assessment) -> Group<'a, Message> {
    let section = section(text!("assess-ladder"));
    if found.ladder.is_empty() {
        return section.push(quiet(say!("assess-no-ladder")));
    }
    let mut bars = Vec::new();
    for rung in &found.ladder {
        let name = rung.in_words().to_string();
        bars.push(ShareBar { name, share: rung.points(), color: |palette| palette.brights[0] });
    }
    section.push(bar_chart(text!("assess-ladder"), bars, true)).push(quiet(say!("assess-ladder-about")))
}

fn length(found: &Assessment) -> Group<'_, Message> {
    let chart = Picture::new(Length::Fill, LENGTHS_HEIGHT, |surface| {
        charts::lengths(&found.games.lengths, surface.size, surface.palette).into()
    });
    let lines = [found.length_in_words(), found.choices_in_words()].map(small);
    section(text!("assess-lengths")).push(chart.named(say!("assess-lengths"))).extend(lines)
}

fn finishes<'a>(game: &AnyGame, found: &Assessment) -> Group<'a, Message> {
    let mut section = section(text!("assess-finishes"));
    for (finish, count) in &found.games.finishes {
        let (words, share) = (finish.in_words(game), found.games.share(*count));
        let bar = ShareBar { name: String::new(), share, color: |palette| palette.brights[1] };
        let told = column![small(&words), bar_chart(words, vec![bar], false)];
        section = section.push(told.gap(Gap::Zero).width(Length::Fill));
    }
    section
}

fn bar_chart<'a>(name: Text, bars: Vec<ShareBar>, marks_half: bool) -> Picture<'a, Message> {
    let in_words = |name: &str, share: Share| format!("{name} {} ({})", number::percent(share.seen), share.range());
    let description = bars.iter().map(|bar| in_words(&bar.name, bar.share).trim().to_owned()).collect();
    let height = ROW_HEIGHT * bars.len() as f32;
    Picture::new(Length::Fill, height, move |surface| {
        charts::shares(&bars, marks_half, surface.size, surface.palette).into()
    })
    .named(name)
    .described(description)
}
