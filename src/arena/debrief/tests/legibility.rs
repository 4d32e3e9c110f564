use super::wandering;
use crate::arena::debrief::Debrief;
use crate::arena::report::tests::assert_legible;
use crate::base::scene::{Palette, Rect, Size, pdf};
use crate::base::text::Language;
use crate::games::catalog;

pub fn assert_all_legible(debrief: &Debrief) {
    for slide in debrief.slides() {
        for room in [Size { width: 1280.0, height: 720.0 }, Size { width: 390.0, height: 760.0 }] {
            assert_legible(debrief.draw_slide(&slide, room, &Palette::LIGHT).labels().collect(), room);
        }
    }
    for exhibit in debrief.exhibits(Some(0)) {
        let size = Size { width: 330.0, height: exhibit.content.height(330.0, 12.5) };
        assert_legible(exhibit.content.draw(Rect::of_size(size), 12.5, &Palette::LIGHT).labels.iter().collect(), size);
    }
    let readers = debrief.readers();
    for page in [debrief.pages(), debrief.handout(readers[0]), debrief.handout(readers[readers.len() - 1])].concat() {
        assert_legible(page.labels().collect(), pdf::A4);
    }
}

#[test]
fn no_words_overlap_or_are_cut_off_in_a_small_room_or_a_large_one() {
    let rooms = [
        ("price-war", 2),
        ("price-war:firms=4,shock-round=6,shock-cost=2", 40),
        ("price-war:recession", 4),
        ("quantity-war:firms=12", 24),
        ("prisoners-dilemma", 60),
    ];
    for (seed, (game, people)) in (0..).zip(rooms) {
        let debrief = wandering(&catalog::game(game).unwrap(), people, seed);
        for language in Language::ALL {
            language.make_current();
            assert_all_legible(&debrief);
        }
    }
}
