//! Each sentence is read back, and its claims are replayed against the rules alone.

use std::collections::BTreeSet;

use super::*;
use crate::base::job::finish;
use crate::base::text::Language;
use crate::engine::game::{Outcome, Seat};
use crate::games::catalog::{self, AnyGame};

fn counsel(game: &AnyGame, moves: &[Move], simulations: u32) -> Counsel {
    finish(game.coach().unwrap().advise(&game.engine(simulations), moves, Seed(1), &Job::default())).unwrap().unwrap()
}

fn numbers(sentence: &Text) -> Vec<u32> {
    let words = sentence.in_language(Language::English).replace("closes a box", "closes 1").replace("two boxes", "2");
    words.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// A position, by the moves to it.
#[derive(Clone)]
struct At(AnyGame, Vec<Move>);

impl At {
    fn then(&self, next: Move) -> Self {
        Self(self.0.clone(), [&self.1[..], &[next]].concat())
    }

    fn mover(&self) -> Seat {
        self.0.rules.position(&self.1).mover
    }

    fn each(&self) -> impl Iterator<Item = Self> {
        self.0.rules.position(&self.1).legal.into_iter().map(|next| self.then(next))
    }

    fn is_won_by(&self, seat: Seat) -> bool {
        self.0.rules.position(&self.1).outcome == Some(Outcome::Won(seat))
    }

    /// For the mover, at once.
    fn wins(&self) -> usize {
        self.each().filter(|after| after.is_won_by(self.mover())).count()
    }

    fn boxes(&self) -> u32 {
        self.0.rules.position(&self.1).payoffs.unwrap().iter().sum::<f64>() as u32
    }

    fn run(&self) -> u32 {
        self.each()
            .find(|after| after.boxes() > self.boxes())
            .map_or(0, |after| after.boxes() - self.boxes() + after.run())
    }

    fn gift(&self, after: &Self) -> u32 {
        if after.boxes() > self.boxes() { 0 } else { after.run() }
    }

    fn is_helpless(&self) -> bool {
        self.each().all(|after| after.wins() > 0)
    }
}

fn fact_holds(fact: &Text, here: &At, after: &At) -> bool {
    let least = || here.each().map(|other| here.gift(&other)).min().unwrap();
    let closed = || after.boxes() - here.boxes();
    let could_lose = || here.each().any(|other| other.wins() > 0);
    match (fact.key(), &numbers(fact)[..]) {
        ("remark-closes", &[boxes]) => boxes == closed(),
        ("remark-run", &[boxes, run]) => boxes == closed() && run == boxes + after.run(),
        ("remark-safe", []) => here.gift(after) == 0,
        ("remark-gives", &[given]) => given == here.gift(after),
        ("remark-gives-least", &[given]) => given == here.gift(after) && given == least(),
        ("remark-gives-more" | "remark-sacrifice", &[given, fewest]) => {
            given == here.gift(after) && fewest == least() && fewest < given
        }
        ("remark-leaves", &[run, given]) => run == here.run() && given == here.gift(after),
        ("remark-double-deal", &[given]) => given == here.gift(after) && given == here.run(),
        ("remark-greedy", &[1, left]) => {
            closed() == 1 && left == here.run() && here.each().any(|other| here.gift(&other) == left)
        }
        ("remark-wins", []) => after.is_won_by(here.mover()),
        ("remark-loses", []) => after.is_won_by(here.mover().other()),
        ("remark-misses-win", []) => here.wins() > 0 && !after.is_won_by(here.mover()),
        ("remark-cannot-stop", []) => here.is_helpless(),
        ("remark-leaves-threat" | "remark-lets-win", []) => after.wins() > 0,
        ("remark-double-threat", []) => after.wins() == 0 && after.is_helpless(),
        ("remark-blocks", []) => after.wins() == 0 && (could_lose() || here.each().count() == 1),
        ("remark-allows-double-threat", []) => after.each().any(|reply| reply.is_helpless()),
        ("remark-threat", []) => after.each().any(|reply| reply.wins() > 0) || after.each().count() == 1,
        _ => false,
    }
}

fn check_line(here: &At, counsel: &Counsel, tip: &Tip) {
    let rules = &here.0.rules;
    let me = here.mover();
    let line = finish(here.0.coach().unwrap().expected_line(counsel, tip.candidate, &Job::default())).unwrap();
    let whole = [&here.1[..], &line].concat();
    assert_eq!((line[0], rules.read_moves(&rules.names(&whole).join(" ")).unwrap()), (tip.candidate, whole.clone()));
    let end = rules.position(&whole);
    let said = tip.outlook.in_language(Language::English);
    if tip.outlook.key() == "outlook-guess" {
        assert!(said.contains("guesses") && (line.len() >= 4 || end.outcome.is_some()));
        return;
    }
    let claimed = [("you win", Outcome::Won(me)), ("you lose", Outcome::Won(me.other()))]
        .into_iter()
        .find(|(words, _)| said.contains(words));
    let is_endless = here.0.name == "achi" && claimed.is_none() && line.len() == 10;
    assert_eq!(
        end.outcome.or(is_endless.then_some(Outcome::Drawn)),
        Some(claimed.map_or(Outcome::Drawn, |(_, outcome)| outcome)),
        "{said}"
    );
    if tip.outlook.key() == "outlook-score" {
        assert_eq!(numbers(&tip.outlook), [me, me.other()].map(|seat| end.payoffs.unwrap()[seat.index()] as u32));
    }
}

#[test]
fn every_claim_and_every_line_holds() {
    let mut kinds = BTreeSet::new();
    for (name, games) in [
        ("dots-and-boxes:2x3", 8),
        ("dots-and-boxes", 1),
        ("connect-four", 6),
        ("tic-tac-toe", 10),
        ("lose-tic-tac-toe", 5),
        ("achi", 3),
    ] {
        for seed in 0..games {
            let mut here = At(catalog::game(name).unwrap(), Vec::new());
            let mut chance = Seed(seed).chance();
            while let Some(any) = chance.pick(&here.0.rules.position(&here.1).legal) {
                let counsel = counsel(&here.0, &here.1, 400);
                let checked: Vec<&Tip> =
                    if counsel.tips.len() > 17 { counsel.marked().collect() } else { counsel.tips.iter().collect() };
                for (tip, fact) in checked.into_iter().filter_map(|tip| Some((tip, tip.fact.as_ref()?))) {
                    let moves = here.0.rules.names(&here.then(tip.candidate).1).join(" ");
                    assert!(fact_holds(fact, &here, &here.then(tip.candidate)), "{name}, {moves}: {fact}");
                    kinds.insert(fact.key().to_owned());
                }
                for tip in counsel.marked().take(2) {
                    check_line(&here, &counsel, tip);
                }
                let avoided = || counsel.marked().skip(1).map(|tip| counsel.advice.of(tip.candidate).unwrap());
                let is_sure = avoided().all(|estimate| estimate.proven);
                assert!(avoided().count() <= if is_sure { 8 } else { (counsel.tips.len() / 2).min(4) });
                here = here.then(if chance.below(4) == 0 { any } else { counsel.advice.best });
            }
        }
    }
    assert!(kinds.len() >= 16, "only {kinds:?}");
}

#[test]
fn the_last_two_boxes_of_a_chain_are_left_to_get_the_next() {
    let game = catalog::game("dots-and-boxes:2x4").unwrap();
    let moves = "a1-b1 b1-c1 c1-d1 d1-e1 a2-b2 b2-c2 c2-d2 d2-e2 a3-b3 b3-c3 c3-d3 d3-e3 a1-a2 b1-b2 c1-c2";
    let here = At(game.clone(), game.rules.read_moves(moves).unwrap());
    let counsel = counsel(&game, &here.1, 100);
    let said =
        |key: &str| counsel.marked().find(|tip| tip.fact.as_ref().is_some_and(|fact| fact.key() == key)).unwrap();
    assert_eq!(game.rules.name(said("remark-double-deal").candidate), "e1-e2");
    let greedy = counsel
        .tip(game.rules.position(&here.1).legal.into_iter().find(|line| game.rules.name(*line) == "d1-d2").unwrap())
        .unwrap();
    assert!(fact_holds(greedy.fact.as_ref().unwrap(), &here, &here.then(greedy.candidate)));
    assert!(
        greedy.reason().starts_with("It closes a box, but ends your chance to leave the last 2"),
        "{}",
        greedy.reason()
    );
}

#[test]
fn on_two_by_two_the_advice_keeps_the_games_exact_value() {
    let game = catalog::game("dots-and-boxes:2x2").unwrap();
    let job = Job::default();
    let lead = |at: &At| {
        finish(game.solver().unwrap().perfect_score(&at.1, &job)).unwrap()
            * if at.mover() == Seat::First { 1 } else { -1 }
    };
    for seed in 0..40 {
        let mut here = At(game.clone(), Vec::new());
        let mut chance = Seed(seed).chance();
        while let Some(any) = chance.pick(&game.rules.position(&here.1).legal) {
            let counsel = counsel(&game, &here.1, 20);
            for tip in counsel.marked() {
                assert_eq!(lead(&here.then(tip.candidate)) == lead(&here), tip.stance == Stance::Recommended);
            }
            here = here.then(any);
        }
    }
}

#[test]
fn of_guesses_the_worst_four_or_half_are_marked() {
    let avoided = |name: &str, moves: &str| {
        let game = catalog::game(name).unwrap();
        let counsel = counsel(&game, &game.rules.read_moves(moves).unwrap(), 5000);
        game.rules.names(&counsel.marked().skip(1).map(|tip| tip.candidate).collect::<Vec<_>>())
    };
    assert_eq!(
        [avoided("connect-four", "4 4 5 5").len(), avoided("dots-and-boxes", "a1-a2 a1-b1 b1-b2").len()],
        [3, 4]
    );
    assert!(avoided("dots-and-boxes", "").is_empty(), "no first line is worse than another");
    let mut edges = avoided("tic-tac-toe", "5");
    edges.sort();
    assert_eq!(edges, ["2", "4", "6", "8"]);
}

#[test]
fn where_the_search_sees_no_difference_it_takes_the_box_and_blocks() {
    let best = |name: &str, moves: &str| {
        let game = catalog::game(name).unwrap();
        game.rules.name(counsel(&game, &game.rules.read_moves(moves).unwrap(), 5000).advice.best)
    };
    let open_box = "a1-a2 e4-e5 b1-b2 a4-a5 e2-e3 b3-b4 e3-e4 b5-c5 b2-b3 d5-e5 c1-c2 b4-b5 c3-c4 c4-d4 e2-f2 a3-b3 c5-c6 c6-d6 e1-e2 e6-f6 d2-d3 d3-e3";
    assert_eq!(best("dots-and-boxes", open_box), "d2-e2");
    assert!(["1", "3", "7", "9"].contains(&best("tic-tac-toe", "").as_str()), "a corner leaves one safe answer");
    assert!(["6", "7"].contains(&best("tic-tac-toe", "1 2 5 9 4").as_str()));
}

#[test]
fn in_a_lost_position_the_moves_that_lose_at_once_are_named() {
    let game = catalog::game("tic-tac-toe").unwrap();
    let after = |moves: &str| counsel(&game, &game.rules.read_moves(moves).unwrap(), 2000);
    let lost = after("5 2 7");
    let mut marked = game.rules.names(&lost.marked().map(|tip| tip.candidate).collect::<Vec<_>>());
    marked[1..].sort();
    assert_eq!(marked, ["3", "1", "4", "6", "8", "9"]);
    assert!(lost.marked().skip(1).all(|tip| tip.reason().contains("holds out longer")));
    assert_eq!([lost.source().key(), after("5 2 7 3 1").source().key()], ["counsel-exact", "counsel-all-alike"]);
}

#[test]
fn in_a_small_game_just_the_moves_that_throw_the_result_away_are_avoided() {
    for name in ["tic-tac-toe", "lose-tic-tac-toe", "achi"] {
        let game = catalog::game(name).unwrap();
        let value = |at: &At| finish(game.solver().unwrap().perfect_outcome(&at.1, &Job::default())).unwrap();
        for seed in 0..30 {
            let mut here = At(game.clone(), Vec::new());
            let mut chance = Seed(seed).chance();
            while let Some(any) = chance.pick(&game.rules.position(&here.1).legal)
                && here.1.len() < 10
            {
                if value(&here) != Outcome::Won(here.mover().other()) {
                    for tip in counsel(&game, &here.1, 50).tips {
                        let throws_away = value(&here.then(tip.candidate)) != value(&here);
                        assert_eq!(tip.stance == Stance::Avoided, throws_away, "{name}, {:?}, {tip:?}", here.1);
                    }
                }
                here = here.then(any);
            }
        }
    }
}

#[test]
fn mistakes_that_find_no_room_are_counted() {
    let game = catalog::game("chess").unwrap();
    let here = At(game.clone(), game.rules.read_moves("e4 e5 Bc4 Nc6 Qh5").unwrap());
    let counsel = counsel(&game, &here.1, 300);
    let losing = here.each().filter(|after| after.wins() > 0).count();
    assert_eq!(counsel.marked().skip(1).count(), 8);
    assert_eq!(numbers(&counsel.source())[0] as usize, losing - 8);
}
