//! A person's game against one deck of a generation.

use super::bench::{EvolutionBench, Message};
use crate::base::face::Face;
use crate::base::text::say;
use crate::games::tic_tac_toe::TicTacToe;
use crate::studio::board::Board;
use crate::studio::lab::card_views::pile_in_play;
use crate::studio::view::{
    Align, Gap, Group, Length, Mood, View, body, button, card, column, face, flow, heading, notice, quiet, row, small,
    title,
};
use crate::teach::learn::any_game;
use crate::teach::learn::evolution::Round;

impl EvolutionBench {
    pub(super) fn round_view(&self, round: &Round) -> Group<'_, Message> {
        let fitness = round.fitness();
        let state = match fitness {
            None => say!("your-turn"),
            Some(0) => say!("evolution-you-win"),
            Some(1) => say!("draw"),
            Some(_) => say!("evolution-deck-wins"),
        };
        let board = Board::new(&any_game(TicTacToe::Usual), &round.moves);
        let board = Board { takes_moves: fitness.is_none(), state: self.board, ..board };
        let is_last = round.waiting.is_empty();
        let go_on = if is_last {
            button(say!("evolution-see-generation"), fitness.map(|_| Message::FinishRound))
        } else {
            button(say!("evolution-next-deck"), fitness.map(|_| Message::NextDeck))
        };
        let leave = (!is_last || fitness.is_none()).then(|| button(say!("evolution-leave-rest"), Message::FinishRound));
        let table =
            column![title(state), board.view(330.0, Message::Board), go_on.primary(), leave.map(|it| it.quiet())];
        column![
            self.line_up(round),
            row![table.align_x(Align::Centre).max_width(340.0), self.deck_view(round)]
                .gap(Gap::Wide)
                .align_y(Align::Start)
                .turning(),
        ]
        .gap(Gap::Wide)
    }

    fn face_of(&self, place: usize, fitness: Option<u32>) -> Face {
        let face = Face::of_name(&format!("{} {place}", self.evolution.history.len()));
        match fitness {
            Some(0) => face.sad(),
            Some(_) => face.glad(),
            None => face,
        }
    }

    /// All decks of the generation, with the points of those that have played.
    fn line_up(&self, round: &Round) -> Group<'_, Message> {
        let mut decks = flow![heading(say!("evolution-generation", number = self.evolution.history.len() + 1))];
        for place in 0..round.size() {
            let is_playing = place == round.played.len();
            let fitness = if is_playing { round.fitness() } else { round.played.get(place).map(|one| one.fitness) };
            let points = fitness.map_or("–".to_owned(), |points| say!("evolution-deck-points", points = points));
            let deck = column![face(self.face_of(place, fitness), 40.0), small(points)];
            let deck = deck.gap(Gap::Zero).align_x(Align::Centre).width(62.0);
            decks = decks.push(if is_playing { card(deck).padding(Gap::Tight, Gap::Hair) } else { deck });
        }
        decks.align_y(Align::Centre)
    }

    fn deck_view(&self, round: &Round) -> Group<'_, Message> {
        // The deck's latest turn, which it may have been unable to play.
        let ply = if round.is_stuck() { round.moves.len() } else { round.moves.len().saturating_sub(1) / 2 * 2 };
        let place = round.played.len();
        let about = if round.adds_cards { say!("evolution-deck-draws") } else { say!("evolution-deck-inherited") };
        let name = heading(say!("evolution-deck-of", number = place + 1, all = round.size()));
        let content = column![
            row![face(self.face_of(place, round.fitness()), 64.0), column![name, quiet(about)].gap(Gap::Zero)],
            View::Divider,
            quiet(say!("deck-turn", turn = ply / 2 + 1)),
            pile_in_play(&round.deck, &self.evolution.cards, &round.moves[..ply], 96.0),
            round.is_stuck().then(|| notice(Mood::Warning, body(say!("deck-stuck", turn = ply / 2 + 1)))),
        ];
        card(content).width(Length::Fill)
    }
}
