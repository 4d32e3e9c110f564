//! How the bench of bags looks.

use super::bench::{BagsBench, Message};
use crate::base::scene::{Color, Layer, Outline, Rect, point};
use crate::base::text::say;
use crate::engine::game::{Bits, Move, Outcome, Seat};
use crate::games::tic_tac_toe::Grid;
use crate::games::tic_tac_toe::cards::{Slips, card_title};
use crate::games::tic_tac_toe::invented::squares_of;
use crate::studio::board::Board;
use crate::studio::lab::parts::{bench, highlighted, introduction, open_buttons, opponents};
use crate::studio::view::{
    Align, Gap, Group, Icon, Length, Mood, Paragraph, Picture, Surface, Tint, TypeSize, View, body, button, card,
    centred, checkbox, choices, column, flow, heading, icon_and_label, labelled, notice, quiet, row, scrolling, small,
    strong, title,
};
use crate::teach::learn::any_game;
use crate::teach::learn::bags::{DrawnSlip, Safety, Settings};
use crate::teach::learn::cards::{Deck, draw_squares};

const BOARD_SIDE: f32 = 320.0;

impl BagsBench {
    fn controls(&self) -> Group<'_, Message> {
        let settings = self.machine.settings;
        let slips = [(Slips::Cards, say!("lab-cards")), (Slips::Squares, say!("bags-squares"))]
            .map(|(slips, name)| (name, slips == settings.slips, Message::Choose(Settings { slips, ..settings })));
        let seats = [
            (Some(Seat::First), say!("bags-first")),
            (Some(Seat::Second), say!("bags-second")),
            (None, say!("bags-in-turn")),
        ]
        .map(|(seat, name)| (name, seat == settings.seat, Message::Choose(Settings { seat, ..settings })));
        let opponents = opponents().map(|(opponent, name)| {
            (name, opponent == settings.opponent, Message::Choose(Settings { opponent, ..settings }))
        });
        let reward = Message::Choose(Settings { rewards: !settings.rewards, ..settings });
        column![
            introduction(say!("lab-bags"), say!("bags-about")),
            labelled(say!("bags-start"), self.starts()),
            labelled(say!("bags-hold"), choices(slips)),
            labelled(say!("bags-seat"), choices(seats)),
            labelled(say!("bags-opponent"), choices(opponents)),
            checkbox(say!("bags-reward"), settings.rewards, reward),
            open_buttons(Message::OpenIn),
            button(say!("start-again"), Message::Restart),
        ]
    }

    fn starts(&self) -> View<'_, Message> {
        let start = self.machine.start();
        let ready_made = self.ready_made_starts();
        let is_own = self.setting_up.is_some() || !ready_made.iter().any(|moves| moves == start);
        let turns = ready_made.into_iter().zip(1_usize..).map(|(moves, turn)| {
            (say!("deck-turn", turn = turn), !is_own && moves == start, Message::StartFrom(moves))
        });
        choices(turns.chain([(say!("bags-own-start"), is_own, Message::SetUp(Some(start.to_vec())))]))
    }

    pub fn view(&self) -> View<'_, Message> {
        let (table, side) = match &self.setting_up {
            Some(moves) => (self.set_up_table(moves), column![notice(Mood::Tip, body(say!("bags-set-up-about")))]),
            None => (self.table(), self.bags()),
        };
        let table = column![scrolling(table.align_x(Align::Centre))].max_width(BOARD_SIDE + 10.0);
        bench(self.controls(), row![table, scrolling(side)].gap(Gap::Wide).align_y(Align::Start).turning())
    }

    fn set_up_table(&self, moves: &[Move]) -> Group<'_, Message> {
        let game = any_game(self.machine.settings.game);
        let goes_on = game.rules.position(moves).outcome.is_none();
        let take_back = moves.split_last().map(|(_, before)| Message::SetUp(Some(before.to_vec())));
        column![
            title(if goes_on { say!("bags-set-up") } else { say!("bags-set-up-over") }).align(Align::Centre),
            Board { takes_moves: goes_on, ..Board::new(&game, moves) }.view(BOARD_SIDE, Message::Board),
            button(say!("bags-start-here"), goes_on.then(|| Message::StartFrom(moves.to_vec()))).primary(),
            flow![
                icon_and_label(Icon::Undo, say!("take-back"), take_back),
                button(say!("cancel"), Message::SetUp(None))
            ],
        ]
    }

    fn table(&self) -> Group<'_, Message> {
        let state = match self.outcome() {
            _ if !self.game.is_over => say!("your-turn"),
            Outcome::Drawn => say!("draw"),
            Outcome::Won(winner) if winner == self.game.seat => say!("bags-won"),
            Outcome::Won(_) if self.game.is_against_person => say!("bags-beaten"),
            Outcome::Won(_) => say!("bags-lost"),
        };
        let board = Board::new(&any_game(self.machine.settings.game), &self.game.moves);
        let run = if self.is_running { say!("pause") } else { say!("bags-run") };
        let practice = Group::flow([1, 100, 1000].map(|games| button(format!("+{games}"), Message::Practise(games))))
            .push(button(run, (self.safety == Safety::CanLose).then_some(Message::RunOrPause)));
        column![
            heading(state).align(Align::Centre),
            Board { takes_moves: !self.game.is_over, ..board }.view(BOARD_SIDE, Message::Board),
            button(say!("bags-play"), self.game.is_over.then_some(Message::NewGame)).primary(),
            labelled(say!("bags-practice"), practice).width(Length::Fill),
        ]
    }

    fn bags(&self) -> Group<'_, Message> {
        let mood = match self.safety {
            Safety::CanLose => Mood::Tip,
            Safety::Hopeless => Mood::Warning,
            Safety::Safe => Mood::Good,
        };
        let start = self.machine.start();
        let verdict = match self.safety {
            Safety::Safe if !start.is_empty() => say!("bags-safe-from-here"),
            Safety::Hopeless if !start.is_empty() => say!("bags-hopeless-from-here"),
            safety => safety.in_words().to_string(),
        };
        let earlier = (self.safety != Safety::CanLose && !start.is_empty()).then(|| {
            // A single move of the opponent's is still the machine's first turn.
            let plies = if start.len() > 3 { start.len() - 2 } else { 0 };
            button(say!("bags-start-earlier"), Message::StartFrom(start[..plies].to_vec())).primary()
        });
        let progress = column![strong(verdict), small(self.machine.in_words())].gap(Gap::Zero);
        let count = quiet(say!("bags-of-this-game", count = self.game.draws.len()));
        column![notice(mood, progress).width(Length::Fill), earlier, count]
            .extend(self.game.draws.iter().map(|draw| self.bag_view(draw)))
    }

    fn bag_view(&self, draw: &DrawnSlip) -> Group<'_, Message> {
        let slips = self.machine.settings.slips;
        let bag = self.machine.bag(&draw.grid);
        let mut words = match slips {
            Slips::Cards => say!("bags-drew-card", card = u32::from(draw.slip), name = card_title(draw.slip)),
            Slips::Squares => say!("bags-drew-square", square = u32::from(draw.slip)),
        };
        if bag[usize::from(draw.slip) - 1] == 0 {
            words = format!("{words} {}", say!("bags-taken-out"));
        }
        let contents = (1..=slips.count()).zip(bag).map(|(slip, copies)| slip_view(slip, copies, slip == draw.slip));
        let contents = column![Group::flow(contents).gap(Gap::Hair).max_width(152.0), small(words)].gap(Gap::Tight);
        card(row![paper_bag(draw.grid, self.game.seat), contents]).width(Length::Fill)
    }
}

/// With its board on the label.
fn paper_bag<'a>(grid: Grid, mover: Seat) -> Picture<'a, Message> {
    let draw = move |Surface { palette, .. }| {
        let paper = palette.brights[4].mixed(Color::WHITE, 0.35);
        let mut outline: Vec<_> =
            (0..=10u8).map(|tooth| point(5.0 + 7.0 * f32::from(tooth), 2.0 + 4.0 * f32::from(tooth % 2))).collect();
        outline.extend([point(79.0, 88.0), point(1.0, 88.0)]);
        let mut layer = Layer::default();
        layer.fill(Outline::Polygon(outline), paper);
        layer.stroke(Outline::Line(vec![point(6.0, 15.0), point(74.0, 15.0)]), paper.shaded(), 2.0);
        let label = Rect::new(12.0, 24.0, 56.0, 56.0);
        layer.fill(Outline::rounded(label.grown(2.0), 4.0), palette.surface);
        draw_squares(&mut layer, &squares_of(&grid, Bits(0)), mover, label, palette);
        layer.into()
    };
    Picture::new(80.0, 90.0, draw).named(say!("bags-of-turn", turn = Deck::turn_at(&grid) + 1))
}

fn slip_view<'a>(slip: u8, copies: u8, was_drawn: bool) -> Group<'a, Message> {
    let cell = |words: Paragraph| centred(words).width(28.0).height(28.0);
    match copies {
        0 if was_drawn => highlighted(Mood::Bad, cell(strong("×").tint(Tint::Bad))),
        0 => cell(quiet("·")),
        1 if was_drawn => highlighted(Mood::Good, cell(strong(slip))),
        1 => highlighted(Mood::Tip, cell(strong(slip))),
        _ => highlighted(Mood::Good, cell(strong(format!("{slip}×{copies}")).size(TypeSize::Tiny).one_line())),
    }
}
