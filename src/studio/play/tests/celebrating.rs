use super::{A_WHILE, against_centrist, two_people_after};
use crate::studio::board::Board;
use crate::studio::shell::Message;
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;
use crate::studio::view::View;

fn celebrates(driver: &Driver) -> bool {
    fn within(view: &View<'_, Message>) -> bool {
        match view {
            View::Picture(picture) => picture.animation.is_some_and(|animation| animation.duration > Board::DROP),
            _ => view.children().into_iter().any(within),
        }
    }
    within(&driver.studio.view().screen)
}

#[test]
fn a_persons_win_is_celebrated_and_neither_a_plain_move_nor_a_draw_is() {
    assert!(celebrates(&two_people_after(&[1, 4, 2, 5, 3])));
    assert!(!celebrates(&two_people_after(&[1, 4, 2, 5])));
    assert!(!celebrates(&two_people_after(&[1, 2, 3, 5, 4, 6, 8, 7, 9])));
}

#[test]
fn a_machines_win_is_not_celebrated() {
    let mut driver = against_centrist();
    driver.press("Centrist").press("Stella");
    for square in [2, 4, 6, 8, 1, 3, 7, 9] {
        driver.key(Shortcut::Digit(square)).finish_work().wait(A_WHILE);
    }
    assert!(driver.words().iter().any(|words| words.contains(" wins")) && !celebrates(&driver));
}
