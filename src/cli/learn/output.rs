//! Where `playgraph learn` saves what was learned.

use clap::Args;

use crate::base::problem::{Problem, Result};
use crate::base::storage::Location;
use crate::base::text::text;
use crate::cli::export::may_write;
use crate::engine::strategy::{self, Document};

#[derive(Args)]
pub struct Output {
    /// Save the result as a strategy
    #[arg(long, value_name = "FILE")]
    pub out: Option<Location>,
    /// Replace that file if it exists
    #[arg(long)]
    overwrite: bool,
}

impl Output {
    /// Before the work, so that a taken name costs nothing.
    pub fn check(&self, picture: Option<&Location>) -> Result<(), Problem> {
        if let Some(file) = picture
            && picture == self.out.as_ref()
        {
            return Err(Problem::with_file(file, text!("file-named-twice")));
        }
        for strategy in self.out.iter().chain(picture.filter(|file| file.is_yaml())) {
            may_write(strategy, self.overwrite)?;
        }
        Ok(())
    }

    /// `document` gets the name, which is the file's.
    pub fn save(&self, document: impl FnOnce(&str) -> Result<Document>) -> Result<()> {
        let Some(out) = &self.out else { return Ok(()) };
        Ok(out.write(strategy::to_yaml(&document(&out.stem())?))?)
    }
}
