use super::{headlines, live};
use crate::arena::debrief::price_war::Cause::{self, Chance, Change, Everyone, Firms};

/// Its round, from 1, and its cause.
fn war(game: &str, moves: &str) -> Option<(usize, Cause)> {
    live(game, &[moves]).distinct[0].war.clone().map(|war| (war.round + 1, war.cause))
}

#[test]
fn a_first_cut_that_is_followed_starts_a_war() {
    assert_eq!(war("price-war", "6 6  6 5  5 5"), Some((2, Firms(vec![1]))));
    assert_eq!(war("price-war", "5 6  5 5  4 5  4 4"), Some((1, Firms(vec![0]))));
    assert_eq!(war("quantity-war", "15 15  22 15  22 20"), Some((2, Firms(vec![0]))));
    assert_eq!(war("prisoners-dilemma", "c c  c c  c d  d d"), Some((3, Firms(vec![1]))));
    assert_eq!(war("price-war:firms=3", "6 6 6  5 6 5  5 5 5"), Some((2, Firms(vec![0, 2]))));
}

#[test]
fn a_cut_that_is_not_followed_in_time_or_by_enough_starts_none() {
    assert_eq!(war("price-war", "6 6  5 6  5 6  5 6  5 6  5 5"), None);
    assert_eq!(war("price-war", "6 6  6 6  4 6"), None);
    assert_eq!(war("price-war:firms=4", "6 6 6 6  5 6 6 6  5 5 6 6  5 5 6 6"), None);
    assert!(headlines(&live("price-war", &["6 6 6 6"]))[2].starts_with("There was no price war"));
}

#[test]
fn coming_down_to_the_best_common_price_is_no_cut() {
    assert_eq!(war("price-war", "8 8  7 8  6 7  6 6"), None);
    assert_eq!(war("price-war", "6 8  6 6  6 5  5 5"), Some((3, Firms(vec![1]))));
}

#[test]
fn a_reply_is_laid_to_the_cut_that_it_answers() {
    // Only the second firm answers the first, and the others follow the second.
    let moves = "6 6 6 6  5 6 6 6  6 6 6 6  6 6 6 6  6 4 6 6  6 4 4 4";
    assert_eq!(war("price-war:firms=4", moves), Some((2, Firms(vec![0]))));
}

#[test]
fn nobody_is_named_for_a_slip_a_shock_or_a_common_step() {
    assert_eq!(war("price-war:mistakes=5", "6 6  6>5 6  6 4  4 4"), Some((2, Chance)));
    assert_eq!(war("price-war:shock-round=2,shock-demand=-10", "6 6  6 6  4 6  4 4"), Some((3, Change)));
    assert_eq!(war("price-war", "6 6  5 5  4 4"), Some((2, Everyone)));
    assert_eq!(headlines(&live("price-war", &["6 6 5 5 4 4"]))[2], "Prices fell, but no single firm chose to start it");
}
