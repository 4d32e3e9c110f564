use super::{Block, Guide};
use crate::base::storage::Location;
use crate::base::text::{Language, say};
use crate::studio::shortcut::Shortcut;
use crate::studio::testing::Driver;

fn heading_levels(guide: Guide, language: Language) -> Vec<u8> {
    let level = |block: &Block| if let Block::Heading(level, _) = block { Some(*level) } else { None };
    guide.blocks(language).iter().filter_map(level).collect()
}

#[test]
fn each_guide_has_the_same_headings_in_both_languages() {
    for guide in Guide::ALL {
        let [english, german] = Language::ALL.map(|language| heading_levels(guide, language));
        assert!(english.len() > 2 && english == german, "{guide:?}: {english:?} and {german:?}");
    }
}

#[test]
fn no_markdown_is_left_in_a_guide() {
    for guide in Guide::ALL {
        for language in Language::ALL {
            let all = format!("{:?}", guide.blocks(language));
            for mark in ["](", "**", "`", "|--", "##"] {
                assert!(!all.contains(mark), "{guide:?} has {mark}");
            }
        }
    }
}

#[test]
fn help_opens_the_guides_in_the_users_language() {
    for mut driver in [Driver::start(), Driver::start_in_browser(&Location::in_memory(), "tab")] {
        driver.key(Shortcut::Help).press("For leaders").see("Leading a workshop").see("One day").check_page("guide");
        driver.press("For trainers").see("Debrief questions").see_no("One day").press("Close");
        driver.press(&say!("preferences")).press("Deutsch").press("Schließen");
        driver.key(Shortcut::Help).press("Für die Leitung").see("Einen Workshop leiten");
    }
}
