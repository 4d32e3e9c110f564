//! The declarations agree with the blocks' code, and a home-made block can say where it works.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::arguments::NAMES_READ;
use super::{BlockLibrary, Body, Category, Declaration, Kind};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{Document, Graph, Node, to_yaml};
use crate::games::catalog::{self, AnyGame};
use crate::testing::{checked, report};

fn only(node: Node) -> Graph {
    Graph { start: Some("a".into()), nodes: [("a".to_owned(), node)].into(), knowledge: None }
}

/// A strategy of this one node. If it uses another, that is a part whose block has no parameters.
fn alone(game: &AnyGame, mut node: Node) -> Option<Arc<Checked>> {
    let mut document = Document::new("Alone", game.name);
    if node.block == "use-strategy" {
        node.with.insert("strategy".to_owned(), "part".to_owned());
        document.parts.insert("part".to_owned(), only(Node { block: "veto".to_owned(), ..Node::default() }));
    }
    document.main = only(node);
    report(&to_yaml(&document)).checked
}

/// The block as the editor makes it, and with each of its choices, since its code may branch on them.
fn nodes_of(block: &Declaration) -> Vec<Node> {
    let mut nodes = vec![block.node()];
    for parameter in &block.parameters {
        let Kind::Choice(choices) = &parameter.kind else { continue };
        for choice in choices {
            let mut node = block.node();
            node.with.insert(parameter.name.clone(), choice.clone());
            nodes.push(node);
        }
    }
    nodes
}

/// The checker itself follows a parameter that names a strategy.
fn parameters_for_code(block: &Declaration) -> BTreeSet<String> {
    let for_code = block.parameters.iter().filter(|parameter| parameter.kind != Kind::Strategy);
    for_code.map(|parameter| parameter.name.clone()).collect()
}

#[test]
fn every_blocks_code_reads_the_parameters_that_it_declares_in_every_game_that_it_fits() {
    for game in catalog::usual_games() {
        for block in BlockLibrary::bundled().iter().filter(|block| game.allows(block) && !block.is_comment) {
            let strategies: Vec<_> = nodes_of(block).into_iter().filter_map(|node| alone(&game, node)).collect();
            assert!(!strategies.is_empty(), "{} fails the check in {game:?}", block.name);
            NAMES_READ.take();
            for strategy in strategies {
                assert_eq!(game.players.admit(&PlayerSpec::Graph(strategy)), Ok(()), "{} in {game:?}", block.name);
            }
            // A graph or a script has its names checked when it is read.
            if matches!(block.body, Body::Native) {
                assert_eq!(NAMES_READ.take(), parameters_for_code(block), "{} in {game:?}", block.name);
            }
        }
    }
}

#[test]
fn a_home_made_block_names_its_games_or_what_it_needs() {
    let using = |game: &str, key: &str| {
        format!(
            "game: {game}\nstart: a\nnodes: {{a: {{block: mine}}}}\nblocks:\n  mine: {{{key}, script: 'score = 1;'}}"
        )
    };
    let refusal = |game, key| report(&using(game, key)).into_checked().unwrap_err().to_string();
    checked(&using("achi", "games: [achi, chess]"));
    checked(&using("price-war", "games: [any]"));
    checked(&using("achi", "needs: [lines]"));
    for game in ["connect-four", "any"] {
        assert!(refusal(game, "games: [achi, chess]").contains("mine works only in achi, chess"));
    }
    assert!(refusal("chess", "needs: [lines]").contains("mine can never do anything in chess"));
    assert!(refusal("chess", "needs: [market]").contains("mine works only in price-war, quantity-war"));
    assert!(refusal("chess", "needs: [lnes]").contains("Did you mean “lines”?"));
}

#[test]
fn a_copy_of_a_bundled_script_is_a_sound_home_made_block() {
    let library = BlockLibrary::bundled();
    for block in library.iter().filter(|block| block.category == Category::Extra) {
        let file = library.script_file(&block.name).unwrap();
        assert_eq!(BlockLibrary::check_home_made("mine.yaml", "mine", &file), Ok(()), "{}", block.name);
    }
}
