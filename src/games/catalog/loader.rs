//! Loads many strategies, and reads each of their folders only once.

use std::collections::HashMap;
use std::sync::Arc;

use super::checking::KNOWN;
use super::house_rules::HouseRules;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::engine::strategy::Source;
use crate::engine::strategy::check::{Lookup, Report, check_with};

/// It sees no later change to a folder, so use one for one piece of work.
#[derive(Default)]
pub struct Loader {
    lookup: Lookup,
    /// The house rules' file that lies in each folder itself.
    rule_files: HashMap<Location, Option<Location>>,
    rules: HashMap<Location, Result<HouseRules>>,
}

impl Loader {
    pub fn check(&mut self, source: Arc<Source>) -> Report {
        check_with(source, &KNOWN, &mut self.lookup)
    }

    /// The same as [`HouseRules::of_folder`].
    pub fn rules(&mut self, folder: &Location) -> Result<HouseRules> {
        if let Some(rules) = self.rules.get(folder) {
            return rules.clone();
        }
        let file = HouseRules::folders_for(folder)
            .into_iter()
            .find_map(|above| self.rule_files.entry(above).or_insert_with_key(HouseRules::file_in).clone());
        let rules = file.map_or_else(|| Ok(HouseRules::default()), |file| HouseRules::load(&file));
        self.rules.insert(folder.to_owned(), rules.clone());
        rules
    }
}
