use super::{moves, venture};
use crate::base::scene::Palette;
use crate::engine::game::Marks;

fn words(typed: &str) -> Vec<String> {
    let game = venture("firms=3");
    let marks = Marks { hides_choices: true, ..Marks::default() };
    let picture = game.artist.board(&moves(&game, typed), marks, &Palette::LIGHT);
    picture.layer.labels.into_iter().map(|label| label.text).collect()
}

#[test]
fn the_picture_tells_who_entered_and_who_went_bust() {
    let said = words("q3 p52 a0 c200 b0 q3 p52 a0 c200 b0 q3 p52 a0 c4000 b0");
    for expected in ["Quarter 2 of 16", "Firm 3 went bust", "debt", "demand"] {
        assert!(said.iter().any(|words| words == expected), "{expected} is not among {said:?}");
    }
    assert!(words("q3 p52 a0 c200 b0 q3 p52 a0 c200 b0 q3 p52 a0 c0 b0").contains(&"2 firms entered".to_owned()));
}

#[test]
fn the_picture_holds_no_waiting_plan() {
    assert_eq!(words("q1 p20 a0 c0 b0 q1 p20"), words("q5 p80 a20000 c4000 b50000 q4 p60"));
}
