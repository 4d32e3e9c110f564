mod cafes;
mod legibility;
mod price_wars;
mod rules;
mod tournaments;

use crate::arena::archive::{DebriefFile, Dialect};
use crate::arena::debrief::{Debrief, Participant, Role, Rule};
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::scene::Scene;
use crate::base::storage::Location;
use crate::engine::game::{Move, Outcome, PerSeat};
use crate::engine::player::{Ending, Record};
use crate::games::catalog::{self, AnyGame};
use crate::testing::bundled;

const NAMES: [&str; 6] = ["Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot"];

fn record(players: PerSeat<usize>, moves: Vec<Move>) -> Record {
    Record {
        players,
        moves,
        outcome: Outcome::Drawn,
        ending: Ending::PlayedOut,
        takings: None,
        number: 0,
        had_chance: true,
    }
}

/// People sit down in the order of [`NAMES`], market after market.
pub fn live(game: &str, markets: &[&str]) -> Debrief {
    let game = catalog::game(game).unwrap();
    let seats = game.rules.seats();
    let market = |(place, moves): (usize, &&str)| {
        record((place * seats..(place + 1) * seats).collect(), game.rules.read_moves(moves).unwrap())
    };
    let person = |name: &&str| Participant::new(name, Role::Person, Rule::of(&bundled("matcher")));
    let people = NAMES.iter().take(seats * markets.len()).map(person).collect();
    Debrief::of_live(&game, people, markets.iter().enumerate().map(market).collect())
}

/// So many people wander through the options for twelve rounds.
fn wandering(game: &AnyGame, people: usize, seed: u64) -> Debrief {
    let (seats, decisions) = (game.rules.seats(), game.rules.market_decisions());
    let mut chance = Seed(seed).chance();
    let mut markets = Vec::new();
    for first in (0..people).step_by(seats) {
        let mut places: Vec<Vec<usize>> = vec![decisions.iter().map(|one| one.options.len() * 2 / 3).collect(); seats];
        let mut moves = Vec::new();
        for _ in 0..12 * seats {
            let position = game.rules.position(&moves);
            for (decision, place) in decisions.iter().zip(&mut places[position.mover.index()]) {
                *place = (*place + [0, 1, 1, 1, 1, 2][chance.below(6)]).clamp(1, decision.options.len()) - 1;
                moves.extend(position.outcome.is_none().then_some(decision.options[*place].stands_for));
            }
        }
        markets.push(record((first..first + seats).collect(), moves));
    }
    let rules = ["matcher", "undercutter", "premium", "forgiving-punisher", "best-reply"].map(bundled);
    let person = |number: usize| {
        let name = format!("{} {number}{}", NAMES[number % 6], " of the long name".repeat(number % 7 / 6 * 3));
        Participant::new(
            &name,
            if number % 5 == 4 { Role::Bundled } else { Role::Person },
            Rule::of(&rules[number % 5]),
        )
    };
    Debrief::of_live(game, (0..markets.len() * seats).map(person).collect(), markets)
}

#[test]
fn the_pages_name_the_market_once_and_its_profits_alike() {
    let debrief = live("price-war:name=Cafés,currency=€,cost=1.87", &["5 6 4 6"]);
    let [pages, handout] = [debrief.pages(), debrief.handout(0)].map(|pages| words(&pages));
    assert!(pages.starts_with("Debrief: Cafés Price war · one market"), "{pages}");
    assert_eq!([pages.matches("Cafés").count(), handout.matches("Cafés").count()], [1, 1]);
    // The second firm sells 10 and then none, at a margin of 4.13.
    assert!(pages.contains("€41") && !pages.contains("€41.30"), "{pages}");
}

#[test]
fn the_last_page_is_not_nearly_empty() {
    for (game, people) in [("price-war", 2), ("price-war", 4), ("price-war:firms=3", 3), ("quantity-war", 6)] {
        let pages = wandering(&catalog::game(game).unwrap(), people, 1).pages();
        let lowest = pages.last().unwrap().labels().map(|label| label.at.y).fold(0.0, f32::max);
        assert!(lowest > 0.33 * crate::base::scene::pdf::A4.height, "{game} of {people}: {lowest}");
    }
}

fn headlines(debrief: &Debrief) -> Vec<String> {
    debrief.exhibits(None).into_iter().map(|exhibit| exhibit.headline).collect()
}

fn words(pages: &[Scene]) -> String {
    pages.iter().flat_map(Scene::labels).map(|label| label.text.as_str()).collect::<Vec<_>>().join(" ")
}

fn data(debrief: &Debrief, dialect: Dialect) -> String {
    let file = finish(DebriefFile::Data(dialect).save_in(debrief, &Location::in_memory(), &Job::default()));
    file.unwrap().unwrap().read_text().unwrap()
}

#[test]
fn the_headlines_say_what_happened() {
    let debrief = live("price-war", &["6 6 5 6 4 5 4 4", "6 6 6 6 6 6 6 6"]);
    assert_eq!(
        headlines(&debrief),
        [
            "The average price fell from 6 to 5, halfway between the two lines",
            "Alpha earned most: 325, against an average of 297.5",
            "Alpha was first to cut, in round 2. There was a price war in 1 of 2 markets",
            "One rule describes them all",
        ]
    );
    let ranks: Vec<_> = debrief.profits.iter().map(|profit| (profit.participant, profit.rank.unwrap())).collect();
    assert_eq!(ranks, [(0, 1), (2, 2), (3, 2), (1, 4)]);
}

#[test]
fn no_rule_is_said_to_describe_or_to_beat_those_who_have_none() {
    let mut debrief = live("price-war", &["6 6 5 6 4 5 4 4", "6 6 6 6 6 6 6 6"]);
    debrief.participants[0].rule = Rule::None;
    let rules = debrief.exhibits(None).pop().unwrap();
    assert_eq!(rules.headline, "A rule was found only for Charlie, Delta and Bravo");
    assert!(rules.caption.contains("One is left out"), "{}", rules.caption);
    // Alpha earned most, and Bravo least.
    debrief.participants[1].rule = Rule::of(&bundled("premium"));
    assert!(headlines(&debrief)[3].starts_with("2 different rules"));
    debrief.participants.swap(0, 1);
    assert!(headlines(&debrief)[3].starts_with("Play like"));
}

#[test]
fn a_person_is_not_named_for_the_rounds_in_which_they_made_no_choice() {
    let Debrief { game, mut participants, markets, .. } = live("price-war", &["6 6 5 6 4 5 4 4"]);
    participants[0].chosen_rounds = Some(vec![3, 4]);
    participants[1].chosen_rounds = Some(vec![1, 2, 3, 4]);
    let debrief = Debrief::of_live(&game, participants, vec![Record::clone(&markets[0])]);
    assert_eq!(debrief.exhibits(None)[2].content.description(), ["Table 1 · Round 2: The computer, standing in"]);
    let [late, punctual] = [0, 1].map(|participant| words(&debrief.handout(participant)));
    assert!(late.contains("You chose in 2 of 4 rounds") && !late.contains("you cut the price first"), "{late}");
    assert!(!punctual.contains("You chose in"), "{punctual}");
    let data = data(&debrief, Dialect::Comma);
    let played_by: Vec<&str> = data.lines().filter_map(|row| row.split_once("Alpha,")?.1.split(',').next()).collect();
    assert_eq!(played_by, ["absent", "absent", "person", "person"]);
}

#[test]
fn the_lines_follow_a_shock_and_count_only_the_rounds_played() {
    let debrief = live("price-war:shock-round=3,shock-cost=2", &["6 6 6 6 6 6 6 6"]);
    let lines: Vec<Vec<f64>> =
        debrief.yardstick_lines(true, 4).iter().map(|line| line.values.iter().flatten().copied().collect()).collect();
    assert_eq!(lines, [[6.0, 6.0, 7.0, 7.0], [4.0, 4.0, 5.0, 5.0]]);
    assert_eq!(debrief.yardsticks.common.unwrap().profit, 2.0 * 80.0 + 2.0 * 45.0);
}

#[test]
fn quantities_show_their_price_and_the_dilemma_its_cooperation() {
    let quantities = live("quantity-war", &["15 15 20 20"]);
    assert_eq!(headlines(&quantities)[0], "The average price fell from 30 to 20, about at the equilibrium");
    let dilemma = live("prisoners-dilemma", &["c c d c", "c c c c"]);
    assert_eq!(headlines(&dilemma)[0], "Cooperation fell from 100% to 75%");
}

#[test]
fn a_choice_of_a_round_that_was_never_settled_shows_nowhere() {
    let [ended, open] = ["6 6", "6 6 3"].map(|moves| live("price-war", &[moves]));
    assert_eq!((headlines(&open), open.handout(1)), (headlines(&ended), ended.handout(1)));
    assert_eq!(data(&open, Dialect::Comma), data(&ended, Dialect::Comma));
    let unplayed = live("price-war", &["3"]);
    assert!(!unplayed.has_figures() && unplayed.slides().is_empty() && unplayed.readers().is_empty());
}

#[test]
fn the_data_has_a_row_for_each_firm_and_round_and_names_stay_text() {
    let mut debrief = live("price-war:price-step=0.5", &["5.5 6 4 4"]);
    debrief.participants[1].name = "=SUM(A1); B".to_owned();
    let rows = [
        "market;round;seat;name;played_by;price;sales;profit;cash;bust",
        "1;1;1;Alpha;person;5,5;27,5;96,25;;0",
        "1;1;2;\"'=SUM(A1); B\";person;6;15;60;;0",
        "1;2;1;Alpha;person;4;30;60;;0",
        "1;2;2;\"'=SUM(A1); B\";person;4;30;60;;0",
    ];
    assert_eq!(data(&debrief, Dialect::Semicolon).trim_start_matches('\u{feff}').lines().collect::<Vec<_>>(), rows);
}

#[test]
fn a_handout_has_two_pages_about_its_reader_and_no_rivals_rule() {
    let mut debrief = live("price-war", &["6 6 5 6 4 5 4 4"]);
    debrief.participants[0].rule = Rule::of(&bundled("forgiving-punisher"));
    let [first, second] = [0, 1].map(|participant| debrief.handout(participant));
    assert_eq!((first.len(), second.len()), (2, 2));
    let [first, second] = [words(&first), words(&second)];
    assert!(
        ["325 your profit 1 of 2", "undercut", "you cut the price first"].iter().all(|one| first.contains(one)),
        "{first}"
    );
    assert!(second.contains("2 of 2") && second.contains("did not start") && !second.contains("undercut"), "{second}");
}
