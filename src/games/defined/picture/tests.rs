use crate::base::scene::{Palette, Rect};
use crate::engine::game::{Cell, Marks, Move};
use crate::games::catalog::{self, AnyGame};
use crate::games::defined::definition::{Board, Rulebook, Shape, cell_name};

fn after(name: &str, moves: &str) -> (AnyGame, Vec<Move>) {
    let game = catalog::game(name).unwrap();
    let moves = game.rules.read_moves(moves).unwrap();
    (game, moves)
}

#[test]
fn the_cells_of_every_shape_lie_apart_and_within_the_picture_even_with_no_rules() {
    for (_, shape) in Shape::WORDS {
        for size in [1, 2, 5] {
            let mut rules = Rulebook::on(Board::new(shape, size));
            let count = rules.board.cells().count();
            rules.board.holes.extend(rules.board.cells().take(1).collect::<Vec<Cell>>());
            let plan = rules.plan();
            let area = plan.start(&[], true, &Palette::LIGHT).area;
            let cells: Vec<Rect> =
                plan.rows().concat().into_iter().map(|cell| plan.cell_area(cell).grown(-0.1)).collect();
            assert_eq!(cells.len(), count);
            for cell in &cells {
                assert!(area.contains(cell.top_left()) && area.contains(cell.bottom_right()), "{shape:?} {size}");
                assert_eq!(cells.iter().filter(|other| other.overlaps(*cell)).count(), 1, "{shape:?} {size}");
            }
        }
    }
}

#[test]
fn the_cell_nearest_to_a_letter_is_in_its_column() {
    for (_, shape) in Shape::WORDS {
        let mut rules = catalog::game("hex").unwrap().definition().unwrap().rules.clone();
        rules.board = Board::new(shape, 5);
        let plan = rules.plan();
        let mut letters = plan.empty(false, &Palette::LIGHT).layer.labels;
        letters.retain(|label| label.text.starts_with(char::is_alphabetic));
        assert_eq!(letters.len(), usize::from(rules.board.columns));
        for letter in letters {
            let distance = |cell: &Cell| plan.centre(*cell).distance(letter.at);
            let nearest = rules.board.cells().min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap();
            assert!(cell_name(nearest).starts_with(&letter.text), "{shape:?} {}", letter.text);
        }
    }
}

#[test]
fn each_legal_move_has_a_spot_that_the_keyboard_reaches() {
    let passing = "d3 c3 b3 b2 f5 a3 a1 c1";
    for (name, moves) in [("hex", "a1"), ("yavalath", ""), ("clobber", ""), ("connect-five", "1"), ("reversi", passing)]
    {
        let (game, moves) = after(name, moves);
        let spots = game.artist.board(&moves, Marks::default(), &Palette::LIGHT).spots;
        let cells = game.artist.cells_after(&moves, Marks::default()).concat();
        for legal in game.rules.position(&moves).legal {
            let spot = spots.iter().find(|spot| spot.stands_for == legal).expect(name);
            assert!(cells.iter().any(|cell| spot.target.contains(cell.area.centre())), "{name}");
        }
    }
    let (game, moves) = after("reversi", passing);
    assert_eq!(game.artist.comment_after(&moves).unwrap().to_string(), "Yellow has no move, and must pass.");
    assert_eq!(game.move_in_words(game.rules.position(&moves).legal[0]).to_string(), "Pass");
}

#[test]
fn the_end_of_a_game_is_explained() {
    for (name, moves, words) in [
        ("hex:size=2", "a1 b1 a2", "Yellow has made the connection."),
        ("yavalath", "e1 e5 f1 e7 g1", "Yellow has 3 in a line."),
        ("reversi", "d3 c3 b3 d2 e1 d6 d7 e3 f4", "Yellow has more pieces: 13 to 0."),
    ] {
        let (game, moves) = after(name, moves);
        assert_eq!(game.artist.comment_after(&moves).unwrap().to_string(), words);
    }
}

#[test]
fn a_flip_is_shown_and_its_frames_can_be_blended() {
    let (game, moves) = after("reversi", "d3");
    let shapes = |marks| game.artist.board(&moves, marks, &Palette::LIGHT).layer.shapes;
    let [early, late] = [0.9, 0.1].map(|unfinished| shapes(Marks { unfinished, ..Marks::default() }));
    assert!(early != late && early.len() == late.len());
    assert!(shapes(Marks::default()).len() > shapes(Marks { hides_last_move: true, ..Marks::default() }).len());
}

#[test]
fn pieces_are_points_only_where_the_most_win() {
    let (game, moves) = after("reversi", "d3");
    assert_eq!(game.rules.position(&moves).payoffs.unwrap()[..], [4.0, 1.0]);
    assert!(after("hex", "").0.rules.position(&[]).payoffs.is_none());
}
