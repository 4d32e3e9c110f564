use crate::base::chance::Seed;
use crate::base::scene::{Palette, Rect, Size};
use crate::engine::game::{Marks, Move, Seat};
use crate::games::catalog::{self, AnyGame};

fn random_moves(game: &AnyGame, plies: usize, seed: u64) -> Vec<Move> {
    let (mut moves, mut chance) = (Vec::new(), Seed(seed).chance());
    while let Some(next) = chance.pick(&game.rules.position(&moves).legal).filter(|_| moves.len() < plies) {
        moves.push(next);
    }
    moves
}

#[test]
fn no_two_firms_have_the_same_shape() {
    let tokens = Seat::ALL.map(|seat| super::token(seat, Rect::new(0.0, 0.0, 20.0, 20.0), &Palette::LIGHT));
    let outlines = tokens.map(|token| token.shapes.into_iter().map(|shape| shape.outline).collect::<Vec<_>>());
    for (place, outline) in outlines.iter().enumerate() {
        assert!(!outlines[..place].contains(outline), "{place}");
    }
}

#[test]
fn words_stay_inside_the_picture_and_clear_of_one_another() {
    let names = ["price-war:firms=12,price-step=0.03,rounds=6", "quantity-war:firms=5,rounds=6", "price-war:rounds=6"];
    for name in names {
        let game = catalog::game(name).unwrap();
        for rounds in [0, 1, 6] {
            let moves = random_moves(&game, rounds * game.rules.seats(), 1);
            for (width, height) in [(320.0, 300.0), (362.0, 520.0), (680.0, 560.0), (1200.0, 600.0)] {
                let room = Some(Size { width, height });
                let marks = Marks { room, viewer: Some(Seat::Second), preview: Some(Move(1)), ..Marks::default() };
                let picture = game.artist.board(&moves, marks, &Palette::LIGHT);
                let areas: Vec<Rect> = picture.layer.labels.iter().map(|label| label.area().grown(-2.0)).collect();
                for (place, area) in areas.iter().enumerate() {
                    let is_inside =
                        picture.area.contains(area.top_left()) && picture.area.contains(area.bottom_right());
                    let is_clear = !areas[..place].iter().any(|other| other.overlaps(*area));
                    assert!(is_inside && is_clear, "{name}, {rounds}, {width}: {:?}", picture.layer.labels[place]);
                }
            }
        }
    }
}

#[test]
fn neither_the_picture_nor_its_words_depend_on_a_sealed_choice() {
    let game = catalog::game("price-war:firms=5,price-step=0.25").unwrap();
    let settled = random_moves(&game, 10, 0);
    let seen = |seed| {
        let moves = [settled.clone(), random_moves(&game, 4, seed)].concat();
        let cells = game.artist.cells_after(&moves, Marks::default());
        let words: Vec<String> = cells.iter().flatten().map(|cell| cell.name.to_string()).collect();
        (game.artist.board(&moves, Marks::default(), &Palette::LIGHT).layer, words)
    };
    assert!((2..6).all(|seed| seen(seed) == seen(1)));
}

#[test]
fn a_round_is_read_out_with_the_viewer_first() {
    let game = catalog::game("price-war:firms=3").unwrap();
    let marks = Marks { viewer: Some(Seat::Third), ..Marks::default() };
    let cells = game.artist.cells_after(&game.rules.read_moves("4 4 4").unwrap(), marks);
    assert_eq!(
        cells[1][0].name.to_string(),
        "Round 1. Firm 3: Price 4, profit 60. Firm 1: Price 4, profit 60. Firm 2: Price 4, profit 60"
    );
}

#[test]
fn a_look_back_on_a_phone_names_its_totals_and_ends_with_the_last_settled_round() {
    let game = catalog::game("price-war:firms=3,currency=€").unwrap();
    let room = Some(Size { width: 350.0, height: 340.0 });
    let marks = Marks { room, looks_back: true, hides_choices: true, ..Marks::default() };
    let picture = game.artist.board(&random_moves(&game, 9, 1), marks, &Palette::LIGHT);
    let words: Vec<&str> = picture.layer.labels.iter().map(|label| label.text.as_str()).collect();
    assert!(words.contains(&"Profit so far") && words.ends_with(&["1", "2", "3"]), "{words:?}");
}
