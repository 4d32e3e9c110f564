//! `playgraph learn`

mod choices;
mod classroom;
mod hoyle;
#[cfg(feature = "train")]
mod net;
mod output;

use clap::Subcommand;

use super::arguments::Options;
use crate::base::problem::Result;

#[derive(Subcommand)]
pub enum Learn {
    /// Make a strategy from a deck of rule cards, or print the cards
    Cards(classroom::Cards),
    /// Breed decks of rule cards for tic-tac-toe
    Evolve(classroom::Evolve),
    /// Learn tic-tac-toe by taking what lost out of bags
    Bags(classroom::Bags),
    /// Let Hoyle learn from a perfect player, until it draws seven contests in a row
    Hoyle(hoyle::Hoyle),
    /// Train the net that judges positions in dots and boxes
    #[cfg(feature = "train")]
    Net(net::Net),
}

pub fn run(command: Learn, options: &Options) -> Result<()> {
    match command {
        Learn::Cards(arguments) => classroom::cards(&arguments, options),
        Learn::Evolve(arguments) => classroom::evolve(&arguments, options),
        Learn::Bags(arguments) => classroom::bags(&arguments, options),
        Learn::Hoyle(arguments) => hoyle::run(&arguments, options),
        #[cfg(feature = "train")]
        Learn::Net(arguments) => net::run(arguments, options),
    }
}
