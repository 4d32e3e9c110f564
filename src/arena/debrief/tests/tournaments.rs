use super::legibility::assert_all_legible;
use super::{data, headlines, words};
use crate::arena::archive::{self, Dialect, SaveOptions, Saved};
use crate::arena::debrief::Debrief;
use crate::arena::tournament::{self, Lineup, Results, Setup};
use crate::base::job::{Job, finish};
use crate::base::storage::Location;
use crate::testing::file;

fn loaded(yaml: &str) -> (Setup, Lineup) {
    let (setup, candidates) = tournament::load(&file(&Location::in_memory(), "cup.yaml", yaml)).unwrap();
    let lineup = Lineup::new(&setup, candidates);
    (setup, lineup)
}

pub fn played(yaml: &str) -> Results {
    let (setup, lineup) = loaded(yaml);
    finish(tournament::run(&setup, &lineup, &Job::default(), &mut ())).unwrap()
}

pub fn debrief_of(results: &Results) -> Debrief {
    Debrief::of_results(results, &(0..results.lineup.entrants.len()).collect::<Vec<_>>()).unwrap()
}

#[test]
fn the_rounds_add_up_to_the_standings_in_every_kind_of_market() {
    let tournaments = [
        "game: price-war\nscenario: recession,noise=10,mistakes=5\nplayers: [matcher, premium, undercutter]",
        "game: price-war\nscenario: firms=3,most-rounds=30\nplayers: [matcher, premium, undercutter, cost-plus]",
        "game: venture\nplayers: [blitzscaler, bootstrapper, discounter, fast-follower, steady-grower]",
    ];
    for yaml in tournaments {
        let results = played(&format!("games: 4\n{yaml}"));
        let debrief = debrief_of(&results);
        let table = data(&debrief, Dialect::Comma);
        let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split(',').collect()).collect();
        let column = rows[0].iter().position(|head| *head == "profit").unwrap();
        for (standing, profit) in results.standings.iter().zip(&debrief.profits) {
            let own = rows.iter().filter(|row| row[3] == results.name(standing.entrant));
            let sum: f64 = own.map(|row| row[column].parse::<f64>().unwrap()).sum();
            assert!((sum / standing.tally.played() as f64 - standing.points).abs() < 1e-6, "{yaml}");
            assert_eq!(
                (profit.participant, profit.rank, profit.amount),
                (standing.entrant, standing.rank, standing.points)
            );
        }
        assert_all_legible(&debrief);
    }
}

#[test]
fn a_large_tournament_is_sampled_says_so_and_is_the_same_when_reopened() {
    let (setup, lineup) = loaded(
        "game: prisoners-dilemma\nscenario: rounds=2,most-rounds=1000\ngames: 36\nplayers: [tit-for-tat, alternator, grudger]",
    );
    let folder = Location::in_memory().join("out");
    let options = SaveOptions { writes_page: false, ..SaveOptions::in_folder(folder.clone()) };
    let run = finish(archive::run_and_save(&setup, &lineup, options, &mut (), &Job::default())).unwrap();
    let reopened = finish(Saved::load(&folder).unwrap().results(&mut (), &Job::default())).unwrap();
    let [before, after] = [run.results, reopened].map(|results| debrief_of(&results));
    assert_eq!((&before.room, headlines(&before)), (&after.room, headlines(&after)));
    assert!(before.exhibits(None)[0].caption.contains("a random sample of 100 of the 108 markets"));
}

#[test]
fn the_undercutter_is_named_and_a_hidden_rule_is_not_told() {
    let results = played("game: price-war\ngames: 2\nplayers: [forgiving-punisher, matcher, undercutter]");
    assert_eq!(
        headlines(&debrief_of(&results))[2],
        "Undercutter opened lowest most often, with rivals following: in 100% of its markets"
    );
    let debrief = Debrief::of_results(&results, &[1, 2]).unwrap();
    let all = words(&[debrief.pages(), debrief.handout(0)].concat());
    assert!(all.contains("One rule is left out") && !all.contains("Was I undercut"), "{all}");
    assert!(words(&Debrief::of_results(&results, &[]).unwrap().pages()).contains("3 rules are left out"));
    assert!(words(&debrief_of(&results).pages()).contains("Was I undercut"));
}
