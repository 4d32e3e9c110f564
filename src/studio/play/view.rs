//! How Play looks.

use iced::widget::tooltip::Position;
use iced::widget::{Column, column, container, row};
use iced::{Center, Element, Fill};

use super::coaching::{self, Tab};
use super::{Message, Occupant, Play};
use crate::engine::coach::Counsel;
use crate::games::catalog::Ability;

use crate::arena::report::business::yardsticks;
use crate::base::text::{say, text};
use crate::engine::game::{Outcome, Seat};
use crate::engine::player::{Opinion, PlayerSpec};
use crate::engine::scoreboard;
use crate::window::look::{GAP, TIGHT, WIDE};
use crate::window::old::{
    Board, BoardEvent, Dialog, Icon, Press, body, button, choices, heading, icon_and_label, labelled, list_item,
    name_and_about, panel, quiet, rule_across, rule_down, scrolling, shaded, shortened, tabs, title, token, with_hint,
};

impl Play {
    pub fn view<'a>(&'a self) -> Element<'a, Message> {
        let tab = self.coaching.tab;
        let names = [(Tab::Game, say!("tab-game")), (Tab::Advice, say!("tab-advice")), (Tab::Tree, say!("tab-tree"))];
        let bar = tabs(names.map(|(one, name)| (name, one == tab, Message::Coach(coaching::Message::Show(one)))));
        let controls = match tab {
            Tab::Game => self.controls().into(),
            Tab::Advice => self.advice_view().into(),
            Tab::Tree => self.tree_controls(),
        };
        let framed = |table: Column<'a, Message>| {
            container(table.spacing(GAP).align_x(Center).padding(WIDE)).center_x(Fill).into()
        };
        let main = match (&self.coaching.explorer, &self.coaching.counsel, &self.coaching.film) {
            (Some(explorer), ..) if tab == Tab::Tree => self.tree_view(explorer),
            (_, Some(counsel), Some(film)) => framed(self.film_view(counsel, film)),
            _ => framed(self.table()),
        };
        let side = column![self.game.coach.is_some().then_some(bar), scrolling(controls)].spacing(GAP);
        row![panel(side, if tab == Tab::Advice { 360 } else { 320 }), rule_down(), main].into()
    }

    fn table(&self) -> Column<'_, Message> {
        // A market's buttons are the person's own, so the rival's scores would mislead there.
        let last = self.last_opinion().filter(|_| !self.game.has(Ability::Market) && self.coaching.tab == Tab::Game);
        let scores = last.map(|(_, _, opinion)| scoreboard::scores_in_play(opinion)).unwrap_or_default();
        let search = self.thinking.as_ref().filter(|thinking| thinking.0.searched() > 0);
        let caption = match (&self.forfeit, last.filter(|_| !scores.is_empty())) {
            _ if let Some(search) = search => search.0.search_in_words().to_string(),
            (Some((loser, reason)), _) => say!("forfeits", name = self.name(*loser), reason = reason.clone()),
            (_, Some((_, spec, Opinion::Scores(_)))) => say!("scores-caption", name = spec.name()),
            (_, Some((_, spec, Opinion::Chances(_)))) => say!("chances-caption", name = spec.name()),
            _ => " ".to_owned(),
        };
        let counsel = self.coaching.counsel.iter().filter(|_| self.coaching.tab == Tab::Advice);
        let board = Board {
            scores,
            tips: counsel.flat_map(Counsel::marked).map(|tip| tip.candidate).collect(),
            moved_at: self.moved_at,
            takes_moves: self.awaits_person(),
            is_turned: self.is_turned(),
            ..Board::new(&self.game, &self.moves[..self.viewed.unwrap_or(self.moves.len())])
        };
        column![self.looking_back().unwrap_or_else(|| self.status()), board.view(Fill, Message::Board), quiet(caption)]
    }

    /// A person who plays second against the computer sits on that side of the board.
    pub(super) fn is_turned(&self) -> bool {
        self.listed(Seat::First).is_some() && self.listed(Seat::Second).is_none()
    }

    pub(super) fn game_buttons(&self) -> Element<'_, Message> {
        let pause = (!self.seats.contains(&Occupant::Person))
            .then(|| button(if self.is_paused { say!("resume") } else { say!("pause") }, Message::Resume));
        let buttons = row![
            button(say!("new-game"), Message::NewGame).primary(),
            (self.coaching.tab == Tab::Game).then(|| button(say!("swap-seats"), Message::SwapSeats)),
            icon_and_label(Icon::Undo, say!("take-back"), (!self.moves.is_empty()).then_some(Message::TakeBack)),
            pause,
        ];
        buttons.spacing(TIGHT + 2.0).wrap().into()
    }

    fn levels(&self) -> Option<Element<'_, Message>> {
        let level = |(engine, number): (PlayerSpec, u32)| {
            let is_seated =
                self.seats.contains(&Occupant::Listed(engine.name())) && self.seats.contains(&Occupant::Person);
            (number.to_string(), is_seated, Message::Level(engine.name()))
        };
        let levels = choices(self.game.levels().into_iter().zip(1..).map(level));
        self.game.coach.is_some().then(|| labelled(say!("levels"), levels).into())
    }

    pub(super) fn name(&self, seat: Seat) -> String {
        match self.listed(seat) {
            Some(listed) => shortened(&listed.title, 300.0),
            None if self.listed(seat.other()).is_some() => say!("you"),
            None => self.game.seat_in_words(seat).to_string(),
        }
    }

    fn status(&self) -> Element<'_, Message> {
        let is_you = |seat: Seat| self.listed(seat).is_none() && self.listed(seat.other()).is_some();
        let mover = self.mover();
        let (seat, words) = match self.outcome() {
            Some(Outcome::Drawn) => (None, say!("draw")),
            Some(Outcome::Won(seat)) if is_you(seat) => (Some(seat), say!("you-win")),
            Some(Outcome::Won(seat)) => (Some(seat), say!("wins", name = self.name(seat))),
            None if self.game.has(Ability::Market) && (is_you(mover) || is_you(mover.other())) => {
                (Seat::BOTH.into_iter().find(|seat| is_you(*seat)), say!("your-choice"))
            }
            None if is_you(mover) => (Some(mover), say!("your-turn")),
            None if self.game.has(Ability::Market) && !self.seats.contains(&Occupant::Person) => {
                (None, say!("both-choose"))
            }
            None if self.thinking.is_some() => (Some(mover), say!("is-thinking", name = self.name(mover))),
            None => (Some(mover), say!("is-to-move", name = self.name(mover))),
        };
        let comment = self
            .game
            .artist
            .comment_after(&self.moves)
            .map(|comment| shaded(heading(comment.to_string()), |palette| palette.accent));
        row![seat.map(|seat| token(&self.game, seat, 30.0)), title(words), comment]
            .spacing(GAP + 2.0)
            .align_y(Center)
            .height(36)
            .into()
    }

    fn controls(&self) -> Column<'_, Message> {
        let seat = |seat: Seat, label: String| {
            let about = self.listed(seat).map_or_else(|| say!("about-person"), |listed| listed.about.clone());
            // In a market, working the rival's rule out is half the game.
            let is_secret = self.game.has(Ability::Market) && self.outcome().is_none() && self.listed(seat).is_some();
            let about = if is_secret { String::new() } else { about };
            let face = row![token(&self.game, seat, 28.0), name_and_about(&self.name(seat), &about), Icon::Down.view()];
            labelled(
                label,
                Press::new(face.spacing(GAP + 2.0).align_y(Center), Some(Message::Choosing(Some(seat)))).width(Fill),
            )
        };
        let why = self
            .last_opinion()
            .filter(|(_, spec, _)| matches!(spec, PlayerSpec::Graph(_)))
            .map(|(ply, _, _)| self.moves[ply]);
        let buttons = |buttons: iced::widget::Row<'static, Message>| buttons.spacing(TIGHT + 2.0).wrap();
        let [first, second] = match self.game.market() {
            Some(_) => [say!("firm-first"), say!("firm-second")],
            None => [say!("seat-first"), say!("seat-second")],
        };
        column![
            seat(Seat::First, first),
            seat(Seat::Second, second),
            self.levels(),
            self.game_buttons(),
            rule_across(),
            buttons(row![
                with_hint(
                    button(
                        say!("why-that-move"),
                        why.map(|rated| Message::Board(BoardEvent::Explain { rated, compare: false }))
                    ),
                    say!("why-that-move-about"),
                    Position::Top
                ),
                self.game.pieces.is_some().then(|| button(say!("how-to-play"), Message::Rules)),
                button(say!("position-to-build"), Message::Inspect),
            ]),
            self.review_view(),
            self.market_view().or_else(|| self.history()),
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
                    let choose = listed.candidate.spec.is_ok().then_some(Message::Seat(seat, occupant));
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
