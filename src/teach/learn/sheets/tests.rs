use super::page::Sheets;
use super::*;
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::scene::Rect;
use crate::base::scene::pdf::A4;
use crate::base::text::Language;
use crate::engine::game::{Rules, Seat};
use crate::games::catalog;
use crate::games::tic_tac_toe::TicTacToe;
use crate::games::tic_tac_toe::cards::Slips;
use crate::games::tic_tac_toe::invented::{InventedCard, Square};
use crate::teach::learn::Opponent;
use crate::teach::learn::bags::{Bags, Settings};
use crate::teach::learn::cards::Shelf;

fn count(sheets: &Sheets, words: &str) -> usize {
    sheets.pages.iter().flat_map(|page| page.labels()).filter(|label| label.text == words).count()
}

fn labels_from(start: &str) -> Sheets {
    let (game, seat) = (TicTacToe::Usual, Some(Seat::First));
    let settings = Settings { game, slips: Slips::Cards, seat, rewards: false, opponent: Opponent::Random };
    let mut machine = Bags::new(settings, Seed(0));
    machine.start_from(&game.read_moves(start).unwrap());
    bag_labels(&machine)
}

fn tree(game: &str, moves: &str) -> Sheets {
    let game = catalog::game(game).unwrap();
    finish(tree_sheets(&game, &game.rules.read_moves(moves).unwrap(), true, &Job::default())).unwrap()
}

fn shelf_with(names: impl Iterator<Item = String>) -> Shelf {
    let mut shelf = Shelf::default();
    for name in names {
        let card = shelf.cards.take_in(&InventedCard { name, squares: [Square::Play; 9], turns: true }).unwrap();
        shelf.decks[0].deck.add(0, card);
    }
    shelf
}

#[test]
fn an_invented_card_is_printed_in_the_deck_and_once_for_each_turn_and_its_name_stays_text() {
    let sheets = cards_to_cut_out(&shelf_with(["<b>Trap".to_owned()].into_iter()).contestant(0));
    assert_eq!(count(&sheets, "<b>Trap"), 6);
    assert!(sheets.html().contains("&lt;b&gt;Trap") && !sheets.html().contains("<b>"));
}

#[test]
fn a_late_start_has_a_label_for_each_board_and_a_whole_tree() {
    let labels = labels_from("5 2 1 9 3 7");
    assert_eq!([count(&labels, "Turn 4"), count(&labels, "Turn 5")], [1, 4]);
    let tree = tree("tic-tac-toe", "5 2 1 9 3 7");
    assert_eq!([count(&tree, "has won"), count(&tree, "Draw")], [1, 2]);
}

#[test]
fn all_words_are_whole_on_the_paper_and_clear_of_one_another_in_both_languages() {
    for language in Language::ALL {
        language.make_current();
        let full = shelf_with((0..20).map(|number| format!("Card {number}")));
        let all = [
            cards_to_cut_out(&Shelf::default().contestant(0)),
            duel_sheet(&full.cards),
            evolution_sheets(&full.cards),
            labels_from(""),
            tree("tic-tac-toe", ""),
            tree("lose-tic-tac-toe", "5 1 2"),
            tree("tic-tac-toe", "1 4 2 5 3"),
        ];
        for page in all.iter().flat_map(|sheets| &sheets.pages) {
            let paper = Rect::of_size(A4).grown(-28.0);
            let labels: Vec<_> = page.labels().filter(|label| !label.text.is_empty()).collect();
            let areas: Vec<Rect> = labels.iter().map(|label| label.area().grown(-1.5)).collect();
            for (place, (label, area)) in labels.iter().zip(&areas).enumerate() {
                assert!(paper.contains(area.top_left()) && paper.contains(area.bottom_right()), "{}", label.text);
                assert!(!label.text.ends_with('…'), "{}", label.text);
                assert!(!areas[..place].iter().any(|other| other.overlaps(*area)), "{}", label.text);
            }
        }
    }
}
