//! What the style sheets and scripts count on in the painted page.

use super::{Painter, page};
use crate::base::scene::Palette;
use crate::studio::view::{Button, Icon, Page, View, body, button, column, heading, row, split, title, tool};
use crate::web::picture::Pictures;

fn html<'a>(screen: impl Into<View<'a, ()>>) -> String {
    let shown = Page { screen: screen.into(), dialog: None, toast: None };
    page(Painter::new(&Palette::LIGHT, &Pictures::default()), &shown).into_values().collect()
}

#[test]
fn headings_are_headings_except_in_a_button_which_holds_only_spans() {
    let words = || column![title("Lessons"), heading("First"), body("Begin here.")];
    let outside = html(words());
    let inside = html(Button::new(words(), ()));
    let inside = inside.split("<button").nth(1).unwrap().split("</button>").next().unwrap();
    for tag in ["<div", "<h1", "<h2", "<p"] {
        assert!(outside.contains(tag), "{tag} in {outside}");
        assert!(!inside.contains(tag), "{tag} in {inside}");
    }
}

#[test]
fn each_panel_has_a_button_for_the_sheet_that_sends_nothing() {
    let panels = split(body("Canvas")).panel_before("Blocks".to_owned(), body("a"), 200.0);
    let painted = html(panels.panel_after("Board".to_owned(), body("b"), 300.0));
    for (side, name) in [("before", "Blocks"), ("after", "Board")] {
        assert!(painted.contains(&format!(r#"data-shows="{side}" aria-expanded="false"><span>{name}<"#)), "{painted}");
        assert!(painted.contains(&format!(r#"data-side="{side}" aria-label="{name}""#)), "{painted}");
    }
    assert!(!painted.contains("data-press"));
}

#[test]
fn a_hint_gets_a_button_of_its_own_only_if_it_says_more_than_the_name() {
    assert!(html(button("Why?", ()).hint("Shows the reasons.")).contains("What is “Why?”?"));
    assert!(!html(tool(Icon::Undo, "Undo".to_owned(), ())).contains("What is"));
}

#[test]
fn only_a_bar_with_groups_that_fold_has_a_button_to_unfold_them() {
    assert!(html(row![row![button("New", ())].folding(1)].bar()).contains("More tools"));
    assert!(!html(row![row![button("New", ())]].bar()).contains("More tools"));
}

#[test]
fn the_top_bar_and_a_toolbar_unfold_with_buttons_that_differ_in_name_and_icon() {
    let folding = || row![button("New", ())].folding(1);
    let top = html(row![crate::studio::view::tabs([("Build".to_owned(), true, ())]), folding()].header());
    let tools = html(row![folding()].bar());
    assert!(top.contains("aria-label=\"Menu\"") && !top.contains("More tools"));
    let icon = |bar: &str| bar.rsplit_once("<svg").map(|(_, icon)| icon.to_owned());
    assert_ne!(icon(&top), icon(&tools));
}
