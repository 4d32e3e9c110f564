//! How alike two strategies are. It only informs: whether a near copy may play is for the leader to say.

use std::collections::HashMap;

use super::checking::checked_bundled;
use super::house_rules::HouseRules;
use super::trial::Trial;
use crate::base::chance::Seed;
use crate::base::text::{Text, text};
use crate::engine::strategy::check::{Checked, CheckedBlock, CheckedGraph};
use crate::engine::strategy::declaration::Argument;
use crate::engine::strategy::{NoMove, Origin};

/// The share of a forbidden strategy's blocks from which on another is pointed out.
const PERCENT_ALIKE: usize = 75;
/// Fewer blocks than this turn up by chance in a large strategy.
const TELLING_BLOCKS: usize = 6;

/// Like [`Checked::fingerprint`], but a strategy that does nothing but use another has the other's.
pub fn way_of_playing(strategy: &Checked) -> Seed {
    let mut graph = strategy.graphs.len() - 1;
    while let [only] = &strategy.graphs[graph].blocks[..]
        && let Some(used) = only.uses
        && only.declaration.name == "use-strategy"
        && only.arguments.number("weight") > 0.0
    {
        graph = used;
    }
    strategy.graph_fingerprints()[graph].with(u64::from(strategy.document().no_move == NoMove::Forfeit))
}

impl HouseRules {
    /// Says how much the strategy has of a forbidden one, if that is much.
    pub fn near_copy(&self, strategy: &Checked, trial: &Trial) -> Option<Text> {
        if matches!(strategy.source.origin, Origin::Bundled(_)) {
            return None;
        }
        let own = self.shapes(strategy);
        let mut nearest: Option<(&Checked, usize, usize)> = None;
        for forbidden in self.forbid.iter().filter_map(|name| checked_bundled(name)) {
            let theirs = self.shapes(forbidden);
            let shared = count_shared(&own, &theirs);
            let all = theirs.len();
            let whole = if shared < TELLING_BLOCKS { all.max(own.len()) } else { all };
            if 100 * shared >= PERCENT_ALIKE * whole && nearest.is_none_or(|(_, most, _)| shared > most) {
                nearest = Some((forbidden, shared, all));
            }
        }
        let (forbidden, shared, all) = nearest?;
        let built = text!("near-copy", name = &forbidden.document().name, shared = shared, all = all);
        let Some((own, theirs)) = trial.choices(strategy).zip(trial.choices(forbidden)) else { return Some(built) };
        let same = own.iter().zip(&theirs).filter(|(own, theirs)| own == theirs).count();
        Some(text!("near-copy-in-play", built = built, same = same, all = Trial::POSITIONS))
    }

    /// One for each block. The bundled strategies that are allowed do not count, since anyone may build on them.
    fn shapes(&self, strategy: &Checked) -> Vec<Seed> {
        let counts = |graph: &&CheckedGraph| match &graph.source.origin {
            Origin::Bundled(stem) => self.forbid.contains(stem),
            Origin::Block(_) => false,
            _ => true,
        };
        let graphs = strategy.graphs.iter().filter(counts);
        graphs.flat_map(|graph| graph.blocks.iter().map(|block| shape(block, graph))).collect()
    }
}

/// A hash of a block's kind, its choices and the kinds that its wires lead to. Numbers and names do not count.
fn shape(block: &CheckedBlock, graph: &CheckedGraph) -> Seed {
    let mut shape = Seed(0).with_text(&block.declaration.name);
    if block.declaration.name != "use-strategy" {
        for argument in block.arguments.0.values() {
            if let Argument::Word(word) = argument {
                shape = shape.with_text(word);
            }
        }
    }
    for target in &block.exits {
        shape = shape.with_text(target.map_or("", |target| &graph.blocks[target].declaration.name));
    }
    shape
}

fn count_shared(one: &[Seed], other: &[Seed]) -> usize {
    let mut unmatched: HashMap<Seed, usize> = HashMap::new();
    for shape in other {
        *unmatched.entry(*shape).or_default() += 1;
    }
    let mut shared = 0;
    for shape in one {
        if let Some(count @ 1..) = unmatched.get_mut(shape) {
            *count -= 1;
            shared += 1;
        }
    }
    shared
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::strategy::to_yaml;
    use crate::games::catalog;
    use crate::testing::{bundled, checked, user_of};

    fn copy_of(stem: &str) -> String {
        to_yaml(bundled(stem).document())
    }

    fn near_copy(yaml: &str) -> Option<String> {
        let game = catalog::default_game();
        let said = HouseRules::for_new_workshop(&game).near_copy(&checked(yaml), &Trial::of(&game));
        said.map(|words| words.to_string())
    }

    #[test]
    fn a_copy_with_other_numbers_or_a_block_more_is_pointed_out() {
        let changed = copy_of("fox").replace("5000", "5001");
        let said = near_copy(&changed).unwrap();
        assert!(["Fox", "7 of its 7 blocks", "40 of 40"].iter().all(|part| said.contains(part)), "{said}");
        let turned = near_copy(&copy_of("fox").replace("points: 20", "points: -200")).unwrap();
        assert!(turned.contains("7 of its 7 blocks") && !turned.contains("40 of 40"), "{turned}");
        let padded = changed
            .replace("start: rules", "start: pad")
            .replace("nodes:\n", "nodes:\n  pad: {block: sudden-death, exits: {next: rules}}\n");
        assert!(near_copy(&padded).unwrap().contains("Fox"));
        assert!(near_copy(&copy_of("chaos-ai").replace("4000", "3999")).unwrap().contains("Chaos AI"));
    }

    #[test]
    fn building_on_what_is_allowed_is_no_copy() {
        for stem in ["starter", "average-joe", "empathic-joe", "watchdog"] {
            assert_eq!([near_copy(&copy_of(stem)), near_copy(&user_of(stem))], [None, None], "{stem}");
        }
    }

    #[test]
    fn a_strategy_that_only_uses_another_plays_as_that_one() {
        let way = |yaml: &str| way_of_playing(&checked(yaml));
        let weighted = |weight: &str| user_of(&format!("average-joe, weight: {weight}"));
        assert_eq!([way(&user_of("average-joe")), way(&weighted("2"))], [way(&copy_of("average-joe")); 2]);
        assert_ne!(way(&weighted("-1")), way(&copy_of("average-joe")));
    }
}
