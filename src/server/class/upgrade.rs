//! Takes over a class as the first release stored it.

use std::path::Path;

use super::entry_files::{name_in, team_of_file};
use super::model::Class;
use super::store::Store;
use crate::arena::archive::Saved;
use crate::arena::tournament::HAND_INS;
use crate::base::problem::Result;
use crate::server::secret;

impl Store {
    /// It can be done again until the class is saved.
    pub(super) fn upgrade(&self, class: &mut Class) -> Result<()> {
        class.mark = secret::code()?;
        class.is_upgraded = true;
        for team in &mut class.teams {
            team.key_hashes.extend(team.tokens.drain(..).map(|key| secret::hash(&key)));
        }
        self.mark_entries(class)?;
        self.find_former_names(class);
        Ok(())
    }

    /// A file under another name is not the team's: someone has copied it there.
    fn mark_entries(&self, class: &Class) -> Result<()> {
        for team in class.teams.iter().filter(|team| !team.versions.is_empty()) {
            let path = self.usual_entry_path(team.id);
            let Ok(content) = path.read_text() else { continue };
            if name_in(&content).is_none_or(|name| name == team.name) {
                self.write_at(&path, class, team.id, &content)?;
            }
        }
        Ok(())
    }

    /// That release changed a name only on its pages, and left the old one in the saved results.
    fn find_former_names(&self, class: &mut Class) {
        for folder in class.results.clone() {
            let Ok(saved) = Saved::load(&self.results_path(&folder)) else { continue };
            for entrant in saved.lineup.entrants {
                let file = Path::new(&entrant.file);
                if file.starts_with(HAND_INS)
                    && let Some(id) = team_of_file(file)
                {
                    class.strike(id, entrant.name);
                }
            }
        }
    }
}
