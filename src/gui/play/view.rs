//! How Play looks.

use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use super::{Message, Occupant, Play};
use crate::analysis::review::{Review, plain_mistake};
use crate::base::text::{say, text};
use crate::game::{Outcome, Seat};
use crate::gui::look::{GAP, TIGHT, WIDE};
use crate::gui::widgets::{
    Board, BoardEvent, Dialog, Icon, Mood, Press, body, button, icon_and_label, labelled, list_item, name_and_about,
    panel, quiet, rule_across, rule_down, scrolling, shaded, shortened, strong, title, token,
};
use crate::player::{Opinion, Recipe};
use crate::report::business::yardsticks;
use crate::scoreboard;

impl Play {
    pub fn view(&self) -> Element<'_, Message> {
        // A market's buttons are the person's own, so the rival's scores would mislead there.
        let last = self.last_opinion().filter(|_| self.game.business.is_none());
        let board = Board {
            scores: last.map(|(_, _, opinion)| scoreboard::scores(opinion)).unwrap_or_default(),
            moved_at: self.moved_at,
            takes_moves: self.awaits_person(),
            ..Board::new(self.game, &self.moves)
        };
        let search = self.thinking.as_ref().filter(|thinking| thinking.0.searched() > 0);
        let caption = match (&self.forfeit, last) {
            _ if let Some(search) = search => search.0.search_in_words().to_string(),
            (Some((loser, reason)), _) => say!("forfeits", name = self.name(*loser), reason = reason.clone()),
            (_, Some((_, recipe, Opinion::Scores(_)))) => say!("scores-caption", name = recipe.name()),
            (_, Some((_, recipe, Opinion::Chances(_)))) => say!("chances-caption", name = recipe.name()),
            _ => " ".to_owned(),
        };
        let table = column![self.status(), board.view(Fill, Message::Board), quiet(caption)]
            .spacing(GAP)
            .align_x(Center)
            .padding(WIDE);
        row![panel(scrolling(self.controls()), 320), rule_down(), container(table).center_x(Fill)].into()
    }

    fn name(&self, seat: Seat) -> String {
        match self.listed(seat) {
            Some(listed) => shortened(&listed.title, 300.0),
            None if self.listed(seat.other()).is_some() => say!("you"),
            None => say!("player-number", number = u32::from(seat.number())),
        }
    }

    fn status(&self) -> Element<'_, Message> {
        let is_you = |seat: Seat| self.listed(seat).is_none() && self.listed(seat.other()).is_some();
        let mover = self.mover();
        let (seat, words) = match self.outcome() {
            Some(Outcome::Drawn) => (None, say!("draw")),
            Some(Outcome::Won(seat)) if is_you(seat) => (Some(seat), say!("you-win")),
            Some(Outcome::Won(seat)) => (Some(seat), say!("wins", name = self.name(seat))),
            None if self.game.business.is_some() && (is_you(mover) || is_you(mover.other())) => {
                (Seat::BOTH.into_iter().find(|seat| is_you(*seat)), say!("your-choice"))
            }
            None if is_you(mover) => (Some(mover), say!("your-turn")),
            None if self.game.business.is_some() && !self.seats.contains(&Occupant::Person) => {
                (None, say!("both-choose"))
            }
            None if self.thinking.is_some() => (Some(mover), say!("is-thinking", name = self.name(mover))),
            None => (Some(mover), say!("is-to-move", name = self.name(mover))),
        };
        row![seat.map(|seat| token(self.game, seat, 30.0)), title(words)]
            .spacing(GAP + 2.0)
            .align_y(Center)
            .height(36)
            .into()
    }

    fn controls(&self) -> Column<'_, Message> {
        let seat = |seat: Seat, label: String| {
            let about = self.listed(seat).map_or_else(|| say!("about-person"), |listed| listed.about.clone());
            // In a market, working the rival's rule out is half the game.
            let is_secret = self.game.business.is_some() && self.outcome().is_none() && self.listed(seat).is_some();
            let about = if is_secret { String::new() } else { about };
            let face = row![token(self.game, seat, 28.0), name_and_about(&self.name(seat), &about), Icon::Down.view()];
            labelled(
                label,
                Press::new(face.spacing(GAP + 2.0).align_y(Center), Some(Message::Choosing(Some(seat)))).width(Fill),
            )
        };
        let has_moves = !self.moves.is_empty();
        let pause = (!self.seats.contains(&Occupant::Person))
            .then(|| button(if self.is_paused { say!("resume") } else { say!("pause") }, Message::Resume));
        let why = self
            .last_opinion()
            .filter(|(_, recipe, _)| matches!(recipe, Recipe::Graph(_)))
            .map(|(ply, _, _)| self.moves[ply]);
        let buttons = |buttons: iced::widget::Row<'static, Message>| buttons.spacing(TIGHT + 2.0).wrap();
        let [first, second] = match self.game.business {
            Some(_) => [say!("firm-first"), say!("firm-second")],
            None => [say!("seat-first"), say!("seat-second")],
        };
        column![
            seat(Seat::First, first),
            seat(Seat::Second, second),
            buttons(row![
                button(say!("new-game"), Message::NewGame).primary(),
                button(say!("swap-seats"), Message::SwapSeats),
                icon_and_label(Icon::Undo, say!("take-back"), has_moves.then_some(Message::TakeBack)),
                pause,
            ]),
            rule_across(),
            buttons(row![
                button(
                    say!("why-that-move"),
                    why.map(|rated| Message::Board(BoardEvent::Explain { rated, compare: false }))
                ),
                button(say!("position-to-build"), Message::Inspect),
            ]),
            self.market_view().or_else(|| has_moves.then(|| labelled(say!("moves"), self.move_list()).into())),
            self.review_view(),
        ]
        .spacing(WIDE)
    }

    /// The scenario while the game goes on, and afterwards what there was to earn.
    fn market_view(&self) -> Option<Element<'_, Message>> {
        let scenario = self.game.scenario()?;
        let (title, lines) = match self.outcome() {
            Some(_) => (say!("debrief"), yardsticks(scenario)),
            None => (scenario.title().to_string(), vec![scenario.about(), text!("market-how")]),
        };
        Some(
            labelled(title, Column::with_children(lines.iter().map(|line| body(line.to_string()).into())).spacing(GAP))
                .into(),
        )
    }

    fn turning_ply(&self) -> Option<usize> {
        if let Some(Review::Turned(slip, _)) = &self.review { Some(slip.before.len()) } else { None }
    }

    fn move_list(&self) -> Element<'_, Message> {
        let names = self.game.rules.names(&self.moves);
        let Some(ply) = self.turning_ply() else { return body(names.join(" ")).into() };
        let turn = shaded(strong(format!("[{}]", names[ply])), Mood::Bad.shade());
        let plain = |name: &String| body(name.clone()).into();
        iced::widget::row(names[..ply].iter().map(plain))
            .push(turn)
            .extend(names[ply + 1..].iter().map(plain))
            .spacing(TIGHT)
            .wrap()
            .into()
    }

    fn review_view(&self) -> Option<Element<'_, Message>> {
        let words = match (&self.reviewing, &self.review) {
            (Some(running), _) => quiet(running.0.search_in_words().to_string()),
            (None, review) => body(review.as_ref()?.in_words(self.game, |seat| self.name(seat)).to_string()),
        };
        let plain = plain_mistake(self.game, &self.moves, self.review.as_ref()).map(|words| body(words.to_string()));
        let stop = self.reviewing.as_ref().map(|_| button(say!("cancel"), Message::StopReview).padding([3, 9]));
        let actions = self.turning_ply().map(|ply| {
            let action = match &self.opinions[ply] {
                Some((Recipe::Graph(_), _)) => button(say!("beat-look"), Message::Explain(ply)),
                _ => button(say!("review-retry"), Message::Retry(ply)),
            };
            action.padding([3, 9])
        });
        Some(labelled(say!("turning-point"), column![words, plain, actions, stop].spacing(GAP)).into())
    }

    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        let seat = self.choosing?;
        let seated = self.listed(seat).map(|listed| &listed.candidate.file);
        let mut list = column![list_item(
            name_and_about(&say!("person"), &say!("about-person")),
            seated.is_none(),
            Message::Seat(seat, Occupant::Person)
        )];
        for group in self.roster.chunk_by(|a, b| a.group == b.group) {
            list = list.push(container(quiet(group[0].group.title().to_string())).padding([6, 8])).extend(
                group.iter().map(|listed| {
                    let occupant = if listed.is_edited {
                        Occupant::Edited
                    } else {
                        Occupant::Listed(listed.candidate.file.clone())
                    };
                    let choose = listed.candidate.recipe.is_ok().then_some(Message::Seat(seat, occupant));
                    list_item(
                        name_and_about(&listed.title, &listed.about),
                        seated == Some(&listed.candidate.file),
                        choose,
                    )
                    .padding([3, 8])
                    .into()
                }),
            );
        }
        Some(Dialog::new(say!("choose-player"), scrolling(list), Message::Choosing(None)))
    }
}
