//! A new family, registered beside no other.

use std::sync::Arc;

use super::{AnyGame, Family, GameParts, ParameterError, Parameters, Registry};
use crate::base::chance::Seed;
use crate::base::number;
use crate::base::scene::{Layer, Palette, Point, Rect};
use crate::base::text::Text;
use crate::engine::ability::{Ability, GameProfile};
use crate::engine::game::toys::Sticks;
use crate::engine::game::{BoardPicture, Marks, Move, NamedCell, Pictured, Seat};
use crate::engine::player::{PlayerFactory, PlayerSpec};
use crate::engine::strategy::check::check;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::games::catalog;
use crate::testing::{bundled, checked, report, source, user_of};

struct SticksFamily(&'static [Ability]);

#[derive(PartialEq)]
struct Heap(u16);

impl Family for SticksFamily {
    type Parameters = Heap;

    fn usual(&self) -> Heap {
        Heap(7)
    }

    fn profile(&self, _: &Heap) -> GameProfile {
        GameProfile::new("sticks", self.0)
    }

    fn build(&self, profile: GameProfile, heap: &Heap) -> GameParts {
        GameParts::new(Arc::new(PlayerFactory::new(profile, Arc::new(Sticks(heap.0)), |_, _| None)))
    }
}

impl Parameters for Heap {
    fn read_notation(&self, typed: &str) -> Result<Self, ParameterError> {
        let count = number::parse_whole(typed, 1, 20).map_err(ParameterError::Invalid)?;
        Ok(Self(count as u16))
    }

    fn notation(&self) -> String {
        self.0.to_string()
    }

    fn subtitle(&self) -> Option<Text> {
        None
    }
}

impl Pictured for Sticks {
    fn picture(&self, _: &Self::State, _: Option<Move>, _: Marks, _: &Palette) -> BoardPicture {
        BoardPicture { layer: Layer::default(), area: Rect::new(0.0, 0.0, 1.0, 1.0), spots: Vec::new() }
    }

    fn cells(&self, _: &Self::State, _: Marks) -> Vec<Vec<NamedCell>> {
        Vec::new()
    }

    fn look_of(&self, _: Seat) -> Text {
        Text::new("look-red")
    }

    fn draw_token(&self, _: &mut Layer, _: Seat, _: Point, _: f32, _: &Palette) {}
}

fn registry_with(abilities: &'static [Ability]) -> Registry {
    let mut registry = Registry::default();
    registry.register(SticksFamily(abilities));
    registry
}

fn allowed_blocks(game: &AnyGame) -> Vec<&'static str> {
    BlockLibrary::bundled().iter().filter(|block| game.allows(block)).map(|block| block.name.as_str()).collect()
}

fn lone(game: &str, block: &str) -> String {
    format!("game: {game}\nstart: a\nnodes: {{a: {{block: {block}}}}}")
}

#[test]
fn a_new_family_gets_the_blocks_that_its_abilities_allow() {
    let blocks = |abilities| allowed_blocks(&registry_with(abilities).game("sticks").unwrap());
    let without_any = blocks(&[]);
    assert!(without_any.contains(&"change-score") && !without_any.contains(&"look-ahead"));
    let mut gained = blocks(&[Ability::DecidingMoves, Ability::Centre]);
    gained.retain(|block| !without_any.contains(block));
    assert_eq!(gained, ["prefer-center", "sudden-death", "would-win", "can-win"]);

    let registry = registry_with(&[Ability::Turns, Ability::DecidingMoves]);
    let game = registry.game("sticks:2").unwrap();
    let winner = check(source(&lone("sticks", "sudden-death")), registry.known()).into_checked().unwrap();
    let ratings = game.players.rate(&winner, &[], Seed(0)).unwrap();
    assert_eq!(ratings.iter().map(|rating| rating.score).collect::<Vec<_>>(), [0.0, 0.0, 1e6].map(Some));
    assert!(check(source(&lone("sticks", "look-ahead")), registry.known()).checked.is_some());
    let refusal =
        check(source(&lone("sticks", "prefer-center")), registry.known()).into_checked().unwrap_err().to_string();
    assert!(refusal.contains("never do anything in sticks: it needs a game in which the board has a centre"));
}

#[test]
fn a_new_familys_parameters_follow_the_colon() {
    let registry = registry_with(&[]);
    let game = |name| registry.game(name).unwrap();
    assert_eq!(["Sticks", "sticks:7", "sticks:3"].map(|name| game(name).full_name()), ["sticks", "sticks", "sticks:3"]);
    assert_eq!(game("sticks").with_parameters(Heap(3)), Some(game("sticks:3")));
    assert_ne!(game("sticks"), game("sticks:3"));
    assert_eq!(catalog::default_game().with_parameters(Heap(3)), None);
    assert!(registry.game("sticks:21").is_err() && registry.game("chess").is_err());
}

#[test]
fn a_game_is_freed_with_its_last_handle() {
    let game = catalog::game("price-war:cost=3").unwrap();
    let rules = Arc::downgrade(&game.rules);
    drop(game);
    assert!(rules.upgrade().is_none());
}

#[test]
fn a_listed_variant_is_built_once_and_named_in_files() {
    let game = |name| catalog::game(name).unwrap();
    assert!(Arc::ptr_eq(&game("dots-and-boxes:2x3").rules, &game("dots-and-boxes:2 × 3").rules));
    let names = ["dots-and-boxes:2x3", "dots-and-boxes:5x5", "price-war:cost=3"].map(|name| game(name).name_in_files());
    assert_eq!(names, ["dots-and-boxes:2x3", "dots-and-boxes", "price-war"]);
}

#[test]
fn a_block_that_can_never_fire_is_refused_however_it_gets_into_the_game() {
    for (game, block) in [("price-war", "sudden-death"), ("chess", "advisor-fork"), ("dots-and-boxes", "neighbours")] {
        let admitted = catalog::game(game).unwrap().players.admit(&PlayerSpec::Graph(checked(&lone("any", block))));
        let as_written = report(&lone(game, block)).into_checked().unwrap_err().to_string();
        for refusal in [admitted.unwrap_err().to_string(), as_written] {
            assert!(refusal.contains(&format!("{block} can never do anything in {game}")), "{refusal}");
        }
    }
    let borrowed = report(&format!("game: price-war\n{}", user_of("starter"))).into_checked().unwrap_err();
    assert!(borrowed.to_string().contains("test.yaml:4: prefer-center can never"), "{borrowed}");
}

#[test]
fn a_saved_copy_keeps_a_block_that_can_never_fire() {
    let game = catalog::game("price-war").unwrap();
    for yaml in [lone("price-war", "prefer-center"), format!("game: price-war\n{}", user_of("watchdog"))] {
        let saved = catalog::check_saved(source(&yaml)).into_checked().unwrap();
        assert_eq!(game.players.rate(&saved, &[], Seed(0)).unwrap().len(), 7);
    }
    assert!(catalog::check_saved(source(&lone("price-war", "pattern"))).checked.is_none());
}

#[test]
fn hoyle_and_the_ladders_play_where_they_are_offered() {
    for game in catalog::usual_games() {
        assert!(catalog::rungs(&game).count() >= 2, "{game:?}");
        let can_learn = bundled("hoyle").check_game(&game.profile).is_ok() && game.oracle.is_some();
        assert_eq!(can_learn, game.advisors.is_some(), "{game:?}");
    }
}
