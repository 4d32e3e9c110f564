//! The bundled firms hold their own in markets that they were not tried in.

use super::{game, table};
use crate::engine::player::PlayerSpec;
use crate::games::catalog::{self, AnyGame};
use crate::testing::bundled;

const PRICE_MARKETS: [&str; 7] = [
    "standard,firms=5",
    "three-bakeries",
    "crowded-market",
    "choosing-customers,customers=1,price-step=0.005",
    "model=choice,appeal=2,spread=0.25,cost=1,firms=4,lowest-price=0,highest-price=10,price-step=0.05",
    "lowest-price=500,highest-price=5000,price-step=50,cost=800,demand=90,price-effect=0.06,rival-effect=0.03",
    "lowest-price=0.05,highest-price=0.6,price-step=0.01,cost=0.1,demand=900,price-effect=5000,rival-effect=3500,firms=12",
];

/// What the first seat earns with one strategy, and the second with another, which fills the table.
fn profits(game: &AnyGame, one: &str, others: &str) -> [f64; 2] {
    let mut specs = vec![PlayerSpec::Graph(bundled(others)); game.rules.seats()];
    specs[0] = PlayerSpec::Graph(bundled(one));
    let profits = table(game, &specs, 0).takings().unwrap().profits();
    [profits[0], profits[1]]
}

#[test]
fn in_any_price_war_the_peaceful_earn_nearly_the_best_common_profit_and_cheating_does_not_pay() {
    for market in PRICE_MARKETS {
        let game = game(&format!("price-war:{market}"));
        let scenario = &game.market().unwrap().scenario;
        let [equilibrium, common] = [scenario.equilibrium(), scenario.best_common()].map(|found| found.unwrap().profit);
        for peaceful in ["matcher", "forgiving-punisher", "never-forgiving-punisher"] {
            assert!(profits(&game, peaceful, peaceful)[0] > 0.95 * common, "{peaceful} in {market}");
        }
        for cheat in ["undercutter", "best-reply"] {
            assert!(profits(&game, cheat, "never-forgiving-punisher")[0] < 0.95 * common, "{cheat} in {market}");
            assert!(profits(&game, cheat, "premium")[0] > 0.95 * common, "{cheat} in {market}");
        }
        assert!(profits(&game, "best-reply", "premium")[0] > common, "{market}");
        for firm in catalog::ladder(&game).map(|source| source.label()) {
            assert!(profits(&game, &firm, &firm)[0] > 0.8 * equilibrium, "{firm} in {market}");
        }
    }
}

#[test]
fn in_any_quantity_war_the_quota_holds_only_where_it_is_enforced() {
    for market in ["standard", "five-firms", "firms=3,demand=400,capacity=200,cost=40"] {
        let game = game(&format!("quantity-war:{market}"));
        let scenario = &game.market().unwrap().scenario;
        let [equilibrium, common] = [scenario.equilibrium(), scenario.best_common()].map(|found| found.unwrap().profit);
        for peaceful in ["quota-keeper", "follower", "quota-enforcer"] {
            assert_eq!(profits(&game, peaceful, peaceful), [common; 2], "{peaceful} in {market}");
        }
        for selfish in ["steady-supplier", "gap-filler"] {
            assert_eq!(profits(&game, selfish, selfish), [equilibrium; 2], "{selfish} in {market}");
        }
        assert!(profits(&game, "gap-filler", "quota-keeper")[0] > common, "{market}");
        assert!(profits(&game, "flooder", "quota-enforcer")[0] < common, "{market}");
    }
}
