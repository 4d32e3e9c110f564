use super::{A_WHILE, playing};

#[test]
fn the_end_of_a_market_names_the_closest_rule_and_opens_it_in_build() {
    let mut driver = playing("price-war:firms=3,rounds=6");
    for _ in 0..6 {
        assert!(!driver.offers("Open the rule in Build*"));
        driver.press("Price 7").wait(A_WHILE);
    }
    driver
        .wait_for("Always ask 7.")
        .see("This rule gives the same price in 6 of 6 rounds.")
        .check_page("play-closest-rule");
    driver.press("Open the rule in Build*").see("Profit");
    let activity = driver.studio.activity();
    assert!(!activity.has_errors && activity.source.document.knobs["price"].value == 7.0);
    assert_eq!(activity.play.game.rules.seats(), 3);
}

#[test]
fn a_short_market_says_that_it_was_too_short() {
    let mut driver = playing("price-war:rounds=1");
    driver.press("Price 7").wait(A_WHILE).wait_for("To find a rule takes*");
    assert!(!driver.offers("Open the rule in Build*"));
}
