//! `playgraph learn`

mod classroom;
mod hoyle;
#[cfg(feature = "train")]
mod net;

use clap::{Args, Subcommand};

use super::arguments::Options;
use super::export::may_write;
use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::text;
use crate::engine::strategy::{self, Document};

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

#[derive(Args)]
struct Output {
    /// Save the result as a strategy
    #[arg(long, value_name = "FILE")]
    out: Option<Location>,
    /// Replace that file if it exists
    #[arg(long)]
    overwrite: bool,
}

impl Output {
    /// Before the work, so that a taken name costs nothing.
    fn check(&self, picture: Option<&Location>) -> Result<(), Problem> {
        let doubled = picture.filter(|_| picture == self.out.as_ref());
        doubled.map_or(Ok(()), |file| Err(Problem::with_file(file, text!("file-named-twice"))))?;
        let strategies = self.out.iter().chain(picture.filter(|file| file.is_yaml()));
        strategies.into_iter().try_for_each(|file| may_write(file, self.overwrite))
    }

    /// `document` gets the name, which is the file's.
    fn save(&self, document: impl FnOnce(&str) -> Result<Document>) -> Result<()> {
        let Some(out) = &self.out else { return Ok(()) };
        Ok(out.write(strategy::to_yaml(&document(&out.stem())?))?)
    }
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
