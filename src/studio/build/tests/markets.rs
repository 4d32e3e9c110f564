use super::editing;
use crate::base::text::say;
use crate::games::catalog;
use crate::studio::shell::Message;
use crate::studio::testing::Driver;

const BEST_REPLY: &str = "start: a\nnodes:\n  a: {block: use-strategy, with: {strategy: best-reply}}\n";

fn in_market(scenario: &str) -> Driver {
    let mut driver = editing("price-war", BEST_REPLY);
    driver.send(Message::ChooseGame(catalog::game(&format!("price-war:{scenario}")).unwrap()));
    driver
}

#[test]
fn the_rivals_answer_until_it_is_the_same_firms_turn_again() {
    let mut driver = in_market("firms=5,rounds=3");
    driver.see("Firm 1 chooses").press("Price 6").see("Round 2 of 3").see("Firm 1 chooses").check_page("build-firms");
    driver.press(&say!("let-it-choose")).see("Round 3 of 3").press("Take back").see("Round 2 of 3");
    driver.press("Price 6").press("Price 6").see("After 3 rounds").press("Take back").see("Round 3 of 3");
    driver.see("Firm 1 chooses");
}

#[test]
fn by_hand_each_firm_chooses_in_turn_and_sees_nothing_of_the_others() {
    let after = |price: &str| {
        let mut driver = in_market("firms=3");
        driver.press("Rivals: *").check_page("build-rivals").press("By hand*").press(price).see("Firm 2 chooses");
        driver.press(price).see("Firm 3 chooses").press("Why?").words()
    };
    assert_eq!(after("Price 2"), after("Price 8"));
}

#[test]
fn any_of_201_prices_is_explained_compared_and_chosen() {
    let mut driver = in_market("price-step=0.03");
    assert!(driver.words().len() < 150);
    driver.press("Why?").type_into("Price", "100").see("Price 5.00").press("Price: one step up").see("Price 5.03");
    driver.press("8.00").see("Price 5.03 beats Price 8.00 by*").check_page("build-many-prices");
    driver.press("Score of Price 2.03").see("Price 2.03").press(&say!("choose-option")).see("Round 2 of 20");
}

#[test]
fn each_of_a_ventures_decisions_has_its_reasons() {
    let mut driver =
        editing("venture", "start: a\nnodes:\n  a: {block: use-strategy, with: {strategy: bootstrapper}}\n");
    driver.press("Why?");
    let [next, before] = ["The next decision", "The decision before"];
    for (step, decision) in
        [(next, "Price"), (next, "Advertising"), (next, "Capacity"), (next, "Loan"), (before, "Capacity")]
    {
        driver.press(step).see("Step through it").see("Firm 1 chooses").see("Quarter 1 of*");
        assert!(driver.offers(&format!("Score of {decision} *")), "{decision}");
    }
    driver.check_page("build-venture").press(&say!("let-it-choose")).see("Quarter 2 of*").see("Firm 1 chooses");
}

#[test]
fn a_price_is_chosen_from_a_list_and_reads_in_the_markets_terms() {
    let mut driver = editing("price-war", "start: a\nnodes: {a: {block: set-price, with: {price: 4}}}");
    driver.send(Message::ChooseGame(catalog::game("price-war:firms=3,currency=€").unwrap()));
    driver.click_on_canvas("Set price to €4").press("To: a number").check_page("build-list");
    driver.press("the rivals’ last average price").see("the rivals’ last average price").see_no("the fighting price");
}
