//! What a link to a strategy holds: its file, with all that it uses, and the game that it was shared from.

use std::sync::Arc;

use crate::base::problem::Problem;
use crate::base::text::{Text, text};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{Origin, Source, to_yaml};
use crate::games::catalog::{self, AnyGame};

/// Begins a first line with the game and its scenario, where the file's own `game` does not say them.
const PLAYED_IN: &str = "# Played in: ";

pub struct Shared {
    pub source: Arc<Source>,
    pub game: AnyGame,
}

impl Shared {
    pub fn write(source: &Arc<Source>, game: &AnyGame) -> Result<String, Text> {
        let document = catalog::pack(source).map_err(|error| first_cause(&error.problems))?;
        let yaml = to_yaml(&document);
        if catalog::game_of(&Source::new(Origin::Upload, Arc::new(document))).is_ok_and(|own| own == *game) {
            return Ok(yaml);
        }
        Ok(format!("{PLAYED_IN}{}\n{yaml}", serde_json::json!(game.full_name())))
    }

    pub fn read(yaml: &str) -> Result<Self, Text> {
        // An upload stands beside no file, so it can use nothing of the user's.
        let source = Source::parse(Origin::Upload, yaml).map_err(|problem| problem.message)?;
        if source.document.main.nodes.is_empty() {
            return Err(text!("link-no-strategy"));
        }
        let named = yaml.lines().next().and_then(|line| line.strip_prefix(PLAYED_IN));
        // Also where the first line says the game, since a copy in the user's folder must not name a file there.
        let own = catalog::game_of(&source)?;
        let game = match named.and_then(|quoted| serde_json::from_str::<String>(quoted).ok()) {
            Some(name) => catalog::game(&name)?,
            None => own,
        };
        Ok(Self { source: Arc::new(source), game })
    }

    /// Or why it cannot play its game.
    pub fn checked(&self) -> Result<Arc<Checked>, Text> {
        let checked =
            catalog::check(self.source.clone()).into_checked().map_err(|error| first_cause(&error.problems))?;
        self.game.players.admit(&PlayerSpec::Graph(checked.clone()))?;
        Ok(checked)
    }
}

fn first_cause(problems: &[Problem]) -> Text {
    problems.first().map_or_else(|| text!("link-no-strategy"), |problem| problem.message.clone())
}
