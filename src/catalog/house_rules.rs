//! What the strategies of a workshop or a tournament may not use.

use std::path::{Path, PathBuf};

use super::Entry;
use crate::base::chance::Seed;
use crate::base::problem::{Error, Problem, Result};
use crate::base::spelling::{canonical, with_hint};
use crate::base::text::{Text, text};
use crate::base::yaml::{self, Fields, Reader};
use crate::base::{limits, store};
use crate::strategy::check::{Checked, CheckedBlock, Finding, Report};
use crate::strategy::declaration::{Body, Declaration, Shelf};
use crate::strategy::{Detail, Origin, Place, bundled};

pub const SEARCH: &str = "search";
pub const SCRIPTS: &str = "scripts";
const MOST_TRIALS: u64 = 40;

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

    /// No search, and nothing from the upper half of the ladder. Business games have neither.
    pub fn for_new_workshop(game: &Entry) -> Self {
        if game.business.is_some() {
            return Self::default();
        }
        let ladder = || super::ladder(super::default_game());
        let strongest = ladder().skip(ladder().count() / 2).map(|source| source.label());
        Self { forbid: [SEARCH.to_owned()].into_iter().chain(strongest).collect(), ..Self::default() }
    }

    pub fn is_file(path: &Path) -> bool {
        store::is_yaml(path) && canonical(&store::stem(path)) == "house-rules"
    }

    /// The nearest one, up to three folders above, so that a workshop's rules hold for its hand-ins.
    pub fn file_for(folder: &Path) -> Option<PathBuf> {
        let folder = store::identity(if folder.as_os_str().is_empty() { Path::new(".") } else { folder });
        folder
            .ancestors()
            .take(4)
            .find_map(|folder| store::visible_entries(folder).ok()?.into_iter().find(|path| Self::is_file(path)))
    }

    pub fn of_folder(folder: &Path) -> Result<Self> {
        Self::file_for(folder).map_or_else(|| Ok(Self::default()), |file| Self::load(&file))
    }

    pub fn load(path: &Path) -> Result<Self> {
        let file = path.display().to_string();
        let root = yaml::parse(&file, &store::read_text(path)?)?;
        let mut reader = Reader::new(&file);
        reader.check_format(&root)?;
        let fields = reader.fields(&root, &["format", "forbid", "max-steps"]);
        let rules = Self::read(&mut reader, &fields, store::folder_of(path));
        reader.finish(rules)
    }

    /// `forbid` may name the home-made blocks of `folder`.
    pub fn read(reader: &mut Reader, fields: &Fields<'_>, folder: &Path) -> Self {
        let shelf = Shelf::of_folder(folder);
        let known = || shelf.names().chain(bundled::stems()).chain([SCRIPTS, SEARCH]);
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

    pub fn save(&self, path: &Path) -> Result<(), Problem> {
        let form = serde_json::json!({"format": limits::FORMAT, "forbid": self.forbid, "max-steps": self.max_steps});
        store::write(path, yaml::write::to_string(&form).as_bytes())
    }

    /// Both sets of rules at once.
    pub fn and(mut self, other: &Self) -> Self {
        self.forbid.extend(other.forbid.iter().filter(|name| !self.forbid.contains(name)).cloned().collect::<Vec<_>>());
        Self { max_steps: self.max_steps.min(other.max_steps), ..self }
    }

    /// The rule that a block breaks, by what it is or by what its body uses.
    pub fn against(&self, block: &Declaration) -> Option<&String> {
        let in_body = || {
            let Body::Graph(body) = &block.body else { return None };
            body.document.main.nodes.values().find_map(|node| self.against(Shelf::bundled().get(&node.block)?))
        };
        let breaks = |name: &&String| match name.as_str() {
            SEARCH => block.searches,
            SCRIPTS => matches!(block.body, Body::Script { .. }),
            name => block.name == name,
        };
        self.forbid.iter().find(breaks).or_else(in_body)
    }

    /// An error for each block of the strategy's own file that breaks a rule, itself or through what it uses.
    pub fn breaches(&self, strategy: &Checked) -> Vec<Finding> {
        if self.forbid.is_empty() {
            return Vec::new();
        }
        let (source, champions, prints) = (&strategy.source, self.champions(), strategy.graph_fingerprints());
        // By how they play, so that a copy under another name counts too.
        let copied = |graph: usize| champions.iter().find(|(_, print)| *print == prints[graph]).map(|(name, _)| *name);
        let mut findings = Vec::new();
        let mut found = |place: Place, message: Text| {
            findings.push(Finding {
                problem: Problem::error(&source.label(), source.line(&place), message),
                place: Some(place),
            });
        };
        // For each graph from elsewhere, a rule that it breaks. The strategy's own are reported where they break it.
        let mut inherited: Vec<Option<&String>> = Vec::new();
        for graph in &strategy.graphs {
            let broken = |block: &CheckedBlock| {
                self.against(&block.declaration)
                    .or_else(|| block.uses.and_then(|used| copied(used).or(inherited[used])))
            };
            let breaches: Vec<_> = graph.blocks.iter().filter_map(|block| Some((block, broken(block)?))).collect();
            let is_own = graph.source.origin == source.origin;
            for (block, name) in breaches.iter().filter(|_| is_own) {
                found(
                    Place::new(graph.part.as_deref(), Some(&block.id), Detail::Whole),
                    text!("forbidden", name = *name),
                );
            }
            inherited.push(breaches.first().map(|(_, name)| *name).filter(|_| !is_own));
        }
        if let Some(name) = copied(prints.len() - 1).filter(|_| !matches!(source.origin, Origin::Bundled(_))) {
            found(Place::new(None, None, Detail::Whole), text!("forbidden-copy", name = name));
        }
        findings
    }

    /// Adds the breaches to a report. The strategy can still be tried out.
    pub fn apply_to(&self, mut report: Report) -> Report {
        report.findings.extend(report.checked.iter().flat_map(|strategy| self.breaches(strategy)));
        report
    }

    pub fn admit(&self, strategy: &Checked) -> Result<()> {
        let problems: Vec<Problem> = self.breaches(strategy).into_iter().map(|finding| finding.problem).collect();
        Error::unless_none(problems)
    }

    /// Steps and a script's mistakes show only in play, so this tries some positions, and names one that fails.
    pub fn failure_in_trial(&self, strategy: &Checked) -> Option<Text> {
        self.failure_among(MOST_TRIALS, super::game_of(strategy.document()).ok()?, strategy)
    }

    /// The same in a given game, and in fewer positions if need be.
    pub fn failure_among(&self, positions: u64, game: &Entry, strategy: &Checked) -> Option<Text> {
        let has_script = strategy.blocks().any(|block| matches!(block.declaration.body, Body::Script { .. }));
        let positions = if has_script || self.max_steps < limits::STEPS { positions.min(MOST_TRIALS) } else { 0 };
        (0..positions).map(|seed| game.rules.random_position(&mut Seed(seed).chance())).find_map(|moves| {
            let failure = game.players.rate_within(strategy, &moves, Seed(0), self.max_steps).err()?;
            Some(text!("would-forfeit", moves = game.rules.names(&moves).join(" "), cause = failure))
        })
    }

    /// The forbidden bundled strategies, with the fingerprints of their main graphs.
    fn champions(&self) -> Vec<(&String, Seed)> {
        let print = |name: &String| super::check(bundled::all().get(name)?.clone()).checked?.graph_fingerprints().pop();
        self.forbid.iter().filter_map(|name| Some((name, print(name)?))).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::strategy::to_yaml;
    use crate::testing::{bundled, checked, file, nested_loops, user_of};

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
        let folder = tempfile::tempdir().unwrap();
        let hand_in = file(folder.path(), "hand-ins/a.yaml", &user_of("chaos-ai"));
        let load = || crate::catalog::Named::File(hand_in.clone()).recipe();
        assert!(load().is_ok());
        let rules = HouseRules::for_new_workshop(crate::catalog::default_game());
        assert_eq!(rules.forbid, ["search", "chaos-ai", "fox", "owl", "dragon", "champion"]);
        rules.save(&folder.path().join(HouseRules::FILE)).unwrap();
        assert_eq!(HouseRules::of_folder(folder.path()), Ok(rules));
        assert!(load().is_err());
    }

    #[test]
    fn too_much_work_is_found_by_trying() {
        let rules = HouseRules { max_steps: 200, ..HouseRules::default() };
        assert_eq!([1, 3].map(|depth| rules.failure_in_trial(&checked(&nested_loops(depth))).is_some()), [false, true]);
    }
}
