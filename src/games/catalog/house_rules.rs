//! What the strategies of a workshop or a tournament may not use.

use super::ladders;
use crate::base::format::FORMAT;
use crate::base::limits;
use crate::base::problem::{Problem, Result};
use crate::base::spelling::{canonical, with_hint};
use crate::base::storage::Location;
use crate::base::text::text;
use crate::base::yaml::{self, Fields, Reader};
use crate::engine::ability::Ability;
use crate::engine::strategy::bundled;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::games::family::AnyGame;

pub const SEARCH: &str = "search";
pub const SCRIPTS: &str = "scripts";

#[derive(Clone, Debug, PartialEq)]
pub struct HouseRules {
    /// Blocks, bundled strategies, [`SCRIPTS`] and [`SEARCH`].
    pub forbid: Vec<String>,
    pub max_steps: u64,
}

impl Default for HouseRules {
    fn default() -> Self {
        Self { forbid: Vec::new(), max_steps: limits::STEPS }
    }
}

impl HouseRules {
    pub const FILE: &str = "house-rules.yaml";

    /// No search, nothing from the upper half of the ladder, and no Hoyle. Business games have neither.
    pub fn for_new_workshop(game: &AnyGame) -> Self {
        const FEWEST_ALLOWED: usize = 2;
        if game.has(Ability::Market) {
            return Self::default();
        }
        let allowed = (ladders::ladder(game).count() / 2).max(FEWEST_ALLOWED);
        let strongest = ladders::bundled(game).skip(allowed).map(|source| source.label());
        Self { forbid: [SEARCH.to_owned()].into_iter().chain(strongest).collect(), ..Self::default() }
    }

    pub fn is_file(path: &Location) -> bool {
        path.yaml_stem().is_some_and(|stem| canonical(&stem) == "house-rules")
    }

    /// The nearest one.
    pub fn file_for(folder: &Location) -> Option<Location> {
        Self::folders_for(folder).iter().find_map(Self::file_in)
    }

    /// The folder and three above it, so that a workshop's rules hold for its hand-ins.
    pub(super) fn folders_for(folder: &Location) -> Vec<Location> {
        let folder = if folder.is_blank() { folder.at(".").identity() } else { folder.identity() };
        folder.ancestors().take(4).collect()
    }

    pub(super) fn file_in(folder: &Location) -> Option<Location> {
        folder.visible_entries().ok()?.into_iter().find(Self::is_file)
    }

    pub fn of_folder(folder: &Location) -> Result<Self> {
        Self::file_for(folder).map_or_else(|| Ok(Self::default()), |file| Self::load(&file))
    }

    pub fn load(path: &Location) -> Result<Self> {
        let file = path.to_string();
        let root = yaml::parse(&file, &path.read_text()?)?;
        let mut reader = Reader::new(&file);
        reader.check_format(&root)?;
        let fields = reader.fields(&root, &["format", "forbid", "max-steps"]);
        let rules = Self::read(&mut reader, &fields, &path.folder());
        reader.finish(rules)
    }

    /// `forbid` may name the home-made blocks of `folder`.
    pub fn read(reader: &mut Reader, fields: &Fields<'_>, folder: &Location) -> Self {
        let library = BlockLibrary::of_folder(folder);
        let known = || library.names().chain(bundled::stems()).chain([SCRIPTS, SEARCH]);
        let name = |typed: &str| match canonical(typed) {
            word if known().any(|name| name == word) => Ok(word),
            _ => Err(with_hint(text!("unknown-forbid", name = typed), typed, known())),
        };
        let names = |typed: &str| typed.split(',').map(|one| name(one.trim())).collect::<Result<Vec<_>, _>>();
        Self {
            forbid: reader
                .list(fields.get("forbid"))
                .iter()
                .filter_map(|node| reader.parsed(node, names))
                .flatten()
                .collect(),
            max_steps: reader.whole(fields.get("max-steps"), 1, limits::STEPS).unwrap_or(limits::STEPS),
        }
    }

    pub fn save(&self, path: &Location) -> Result<(), Problem> {
        let form = serde_json::json!({"format": FORMAT, "forbid": self.forbid, "max-steps": self.max_steps});
        path.write(yaml::write::to_string(&form))
    }

    /// Both sets of rules at once.
    pub fn and(mut self, other: &Self) -> Self {
        self.forbid.extend(other.forbid.iter().filter(|name| !self.forbid.contains(name)).cloned().collect::<Vec<_>>());
        Self { max_steps: self.max_steps.min(other.max_steps), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::strategy::to_yaml;
    use crate::testing::{bundled, checked, file, user_of};

    fn refusal(forbid: &str, yaml: &str) -> Option<String> {
        let rules = HouseRules { forbid: vec![forbid.to_owned()], ..HouseRules::default() };
        rules.admit(&checked(yaml)).err().map(|error| error.to_string())
    }

    #[test]
    fn a_rule_cannot_be_dodged_by_a_detour_or_a_copy() {
        let lone = |block: &str| format!("start: a\nnodes:\n  a: {{block: {block}}}");
        let cases = [
            ("search", lone("look-ahead")),
            ("search", user_of("owl")),
            ("scripts", lone("neighbours")),
            ("mock-throw-in", lone("gives-cell-above")),
            ("average-joe", user_of("chaos-ai")),
        ];
        for (rule, yaml) in cases {
            assert!(refusal(rule, &yaml).unwrap().contains(&format!("test.yaml:3: It uses “{rule}”")), "{rule}");
            assert_eq!(refusal("veto", &yaml.replace("owl", "starter")), None);
        }
        let copy = to_yaml(bundled("fox").document()).replace("name: Fox", "name: Mine");
        assert!(refusal("fox", &copy).unwrap().contains("a copy of “fox”"));
    }

    #[test]
    fn a_workshops_rules_hold_for_its_hand_ins_and_come_back_as_saved() {
        let folder = Location::in_memory();
        let hand_in = file(&folder, "hand-ins/a.yaml", &user_of("chaos-ai"));
        let load = || crate::games::catalog::Named::File(hand_in.clone()).spec();
        assert!(load().is_ok());
        let rules = HouseRules::for_new_workshop(&crate::games::catalog::default_game());
        assert_eq!(rules.forbid, ["search", "chaos-ai", "fox", "owl", "dragon", "champion", "hoyle"]);
        rules.save(&folder.join(HouseRules::FILE)).unwrap();
        assert_eq!(HouseRules::of_folder(&folder), Ok(rules));
        assert!(load().is_err());
        let usual = folder.join(HouseRules::FILE);
        folder.join("House Rules.yaml.txt").write(usual.read_bytes().unwrap()).unwrap();
        usual.remove_file().unwrap();
        assert!(load().is_err());
        let forbidden =
            |game| HouseRules::for_new_workshop(&crate::games::catalog::game(game).unwrap()).forbid.join(" ");
        assert_eq!(["dots-and-boxes", "chess"].map(forbidden), ["search chain-master", "search"]);
    }
}
