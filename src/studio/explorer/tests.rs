use super::layout::Card;
use super::{Explorer, Limits, Query, Stage, Way};
use crate::base::chance::Seed;
use crate::base::job::{self, Job};
use crate::base::scene::Palette;
use crate::engine::coach::Counsel;
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::search::mcts::ROOT;
use crate::games::catalog::{self, AnyGame};
use crate::studio::view::{Act, Gesture, Grip, Pointer, Spot};

fn counsel(game: &AnyGame, moves: &[Move], simulations: u32, seed: Seed) -> Counsel {
    job::finish(game.coach().unwrap().advise(&game.engine(simulations), moves, seed, &Job::default())).unwrap().unwrap()
}

fn explorer(name: &str, moves: &str) -> Explorer {
    let game = catalog::game(name).unwrap();
    let moves = game.rules.read_moves(moves).unwrap();
    Explorer::of(&game, &counsel(&game, &moves, 3000, Seed(1)), Limits::default())
}

fn assert_no_card_covers_another(explorer: &Explorer) {
    for (place, card) in explorer.cards.iter().enumerate() {
        assert!(explorer.cards[..place].iter().all(|other| !other.area.overlaps(card.area)));
    }
}

#[test]
fn each_query_ends_as_asked_and_the_fastest_is_no_longer_than_any() {
    let mut explorer = explorer("tic-tac-toe", "5 1");
    for outcome in Outcome::seen_by(Seat::First) {
        let lengths = Way::ALL.map(|way| {
            explorer.ask(Query::To(outcome, way));
            assert_no_card_covers_another(&explorer);
            let is_leaf = |card: &&Card| explorer.cards.iter().all(|other| other.from != Some(card.area));
            let leaves: Vec<&Card> = explorer.cards.iter().filter(is_leaf).collect();
            assert!(leaves.iter().all(|leaf| explorer.game.rules.position(&leaf.moves).outcome == Some(outcome)));
            assert_eq!(leaves.len() > 1, way == Way::All);
            leaves.iter().map(|leaf| leaf.moves.len()).min().unwrap()
        });
        assert_eq!(lengths.iter().min(), Some(&lengths[Way::Fastest as usize]));
    }
}

#[test]
fn an_end_that_was_never_reached_is_said_and_a_best_path_is_always_there() {
    let mut explorer = explorer("dots-and-boxes", "");
    assert_eq!(explorer.ask(Query::To(Outcome::Drawn, Way::All)).key(), "paths-none");
    assert_eq!(explorer.ask(Query::BestFor(Seat::Second)).key(), "paths-one");
    assert_eq!(explorer.tree.nodes()[ROOT].children().len(), 9, "60 lines, but for their mirror images");
}

#[test]
fn a_click_opens_within_the_limits_and_another_closes() {
    let mut explorer = explorer("connect-four", "4 3");
    explorer.start_over(Limits { children: 3, depth: 1 });
    let click = |explorer: &mut Explorer| {
        explorer.pointer(Pointer::Down(explorer.cards_in_view()[1].1.centre(), Grip::Plain));
        assert_no_card_covers_another(explorer);
        explorer.cards.len()
    };
    assert_eq!([explorer.cards.len(), click(&mut explorer), click(&mut explorer)], [4, 7, 4]);
    let details = explorer.scene(&Palette::LIGHT, Some(explorer.cards_in_view()[1].1.centre()));
    assert!(details.labels().any(|label| label.text.ends_with("of 3000")));
}

#[test]
fn in_slow_motion_a_visit_counts_only_once_it_is_backed_up() {
    let mut explorer = Explorer::in_slow_motion(&catalog::default_game(), &[], Seed(1), Limits::default()).unwrap();
    for simulation in 0..30 {
        for stage in Stage::ALL {
            assert_eq!(explorer.slow.as_ref().unwrap().stage, stage);
            assert_eq!(explorer.node(ROOT).visits, simulation + u32::from(stage == Stage::BackUp));
            assert_eq!(
                explorer.cards.iter().any(|card| card.node != ROOT && explorer.node(card.node).visits == 0),
                matches!(stage, Stage::Expand | Stage::Simulate)
            );
            explorer.step();
        }
    }
}

#[test]
fn in_any_position_a_query_gives_thirty_paths_at_most_and_each_ends_as_asked() {
    let mut found = 0;
    for game in catalog::usual_games().iter().filter(|game| game.coach.is_some()) {
        for seed in 0..3 {
            let moves = game.rules.random_position(&mut Seed(seed).chance());
            let tree = counsel(game, &moves, 200, Seed(seed)).tree;
            for (outcome, way) in
                Outcome::seen_by(Seat::First).into_iter().flat_map(|end| Way::ALL.map(|way| (end, way)))
            {
                let paths = Query::To(outcome, way).answer(tree.nodes());
                assert_eq!(paths.shown.len(), paths.count.min(30));
                for path in paths.shown {
                    let line = moves.iter().copied().chain(path.iter().map(|node| tree.nodes()[*node].arrived_by));
                    assert_eq!(game.rules.position(&line.collect::<Vec<_>>()).outcome, Some(outcome), "{game:?}");
                    found += 1;
                }
            }
        }
    }
    assert!(found > 100);
}

#[test]
fn a_tap_opens_a_position_and_tells_of_it_but_not_in_another_tree() {
    let mut other = explorer("connect-four", "4");
    let mut explorer = explorer("connect-four", "4 3");
    let world = explorer.world(&Palette::LIGHT);
    let act = Act::Tap { on: Spot::Card(world.cards[1].key), at: world.cards[1].area.centre(), adds: false };
    let tap = Pointer::Finished(Gesture { world: world.key, scale: 1.0, shift: world.camera.shift, act });
    explorer.pointer(tap);
    assert!(explorer.cards.len() > world.cards.len());
    assert!(explorer.inspected_facts().unwrap().iter().any(|fact| fact.ends_with("of 3000")));
    let before = other.cards.len();
    other.pointer(tap);
    assert_eq!((other.cards.len(), other.inspected_facts()), (before, None));
}
