//! What each bench has to print.

use crate::arena::workshop;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::engine::game::Move;
use crate::engine::strategy::free_name;
use crate::games::catalog::AnyGame;
use crate::teach::learn::bags::Bags;
use crate::teach::learn::cards::{CardSet, Contestant};
use crate::teach::learn::sheets;

pub enum Print {
    Cards(Contestant),
    DuelSheet(CardSet),
    EvolutionSheets(CardSet),
    BagLabels(Bags),
    Tree { game: AnyGame, moves: Vec<Move>, merges: bool },
}

impl Print {
    /// As a PDF that replaces no earlier one. `None` if the job was cancelled.
    pub async fn save(self, folder: &Location, job: &Job) -> Option<Result<Location>> {
        let (stem, sheets) = match self {
            Self::Cards(deck) => ("cards", sheets::cards_to_cut_out(&deck)),
            Self::DuelSheet(cards) => ("duel", sheets::duel_sheet(&cards)),
            Self::EvolutionSheets(cards) => ("evolution", sheets::evolution_sheets(&cards)),
            Self::BagLabels(machine) => ("bags", sheets::bag_labels(&machine)),
            Self::Tree { game, moves, merges } => ("tree", sheets::tree_sheets(&game, &moves, merges, job).await?),
        };
        let named = |stem: &str| folder.join(workshop::PRINTS).join(format!("{stem}.pdf"));
        let file = named(&free_name(stem, |stem| named(stem).exists()));
        Some(file.write(sheets.pdf()).map(|()| file).map_err(Into::into))
    }
}
