use proptest::prelude::*;
use proptest::{collection, sample};

use super::*;
use crate::base::job::{Job, finish};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::engine::game::Outcome;
use crate::engine::player::{Ending, Record};
use crate::testing::{adding, cases, file, nested_loops, user_of};

type Games = Vec<(usize, Record)>;

/// Notes the games in the order in which they come, and may cancel a job at the first.
#[derive(Default)]
struct Notes(Games, Option<Job>);

impl GameLog for Notes {
    fn keep(&mut self, pairing: usize, records: &[Record], _: bool) -> Result<()> {
        self.0.extend(records.iter().map(|record| (pairing, record.clone())));
        if let Some(job) = &self.1 {
            job.cancel();
        }
        Ok(())
    }
}

fn play_in(folder: &Location, yaml: &str, threads: usize) -> Result<(Results, Games)> {
    let (setup, candidates) = load(&file(folder, "tournament.yaml", yaml))?;
    let job = crate::native::threads::job(Some(threads));
    let mut notes = Notes::default();
    let results = finish(run(&setup, &Lineup::new(&setup, candidates), &job, &mut notes))?;
    let games = notes.0;
    assert_eq!(job.progress(), (games.len() as u64, games.len() as u64));
    Ok((results, games))
}

fn play(yaml: &str) -> Result<(Results, Games)> {
    play_in(&Location::in_memory(), yaml, 2)
}

fn table(results: &Results) -> Vec<&str> {
    results.standings.iter().map(|standing| results.name(standing.entrant)).collect()
}

#[test]
fn the_connectit_strategies_rank_as_known() {
    let (results, _) = play("games: 400\nplayers: [random, average-joe, empathic-joe, chaos-ai]").unwrap();
    assert_eq!(table(&results), ["Chaos AI", "Empathic Joe", "Average Joe", "random"]);
    // Wins in 400 games of an independent model, for the first of each pair of names.
    let known = [
        ("Average Joe", "Chaos AI", 2),
        ("Average Joe", "Empathic Joe", 27),
        ("Average Joe", "random", 371),
        ("Chaos AI", "Empathic Joe", 289),
        ("Chaos AI", "random", 394),
        ("Empathic Joe", "random", 393),
    ];
    for (a, b, won) in known {
        let pairing = results
            .pairings
            .iter()
            .find(|pairing| (results.name(pairing.a), results.name(pairing.b)) == (a, b))
            .unwrap();
        let deviation = (2.0 * won as f64 * (1.0 - won as f64 / 400.0)).sqrt();
        assert!(
            pairing.tally.won.abs_diff(won) as f64 <= 3.0 * deviation + 2.0,
            "{a} against {b}: {:?}",
            pairing.tally
        );
    }
}

/// The same players twice, in two orders.
fn two_orders() -> impl Strategy<Value = (Vec<&'static str>, Vec<&'static str>)> {
    let pool = vec!["random", "mcts:5", "starter", "average-joe", "chaos-ai", "empathic-joe"];
    collection::vec(sample::select(pool), 2..=40)
        .prop_flat_map(|players| (Just(players.clone()), Just(players).prop_shuffle()))
}

proptest! {
    #![proptest_config(cases(45))]

    #[test]
    fn threads_and_the_order_of_entry_change_nothing(
        (players, shuffled) in two_orders(),
        system in sample::select(System::ALL.to_vec()),
        seed: u64,
        opening in 0..3,
    ) {
        let games = if players.len() < 5 { 300 } else { 2 };
        let head = format!("system: {}\nseed: {seed}\ngames: {games}\nopening: {opening}", system.name());
        let folder = Location::in_memory();
        let (results, games) = play_in(&folder, &format!("{head}\nplayers: [{}]", players.join(", ")), 1).unwrap();
        let (again, games_again) = play_in(&folder, &format!("{head}\nplayers: [{}]", shuffled.join(", ")), 8).unwrap();
        prop_assert_eq!(
            (&results.standings, &results.pairings, table(&results), &games),
            (&again.standings, &again.pairings, table(&again), &games_again)
        );
        is_fair(&results, &games);
    }
}

fn is_fair(results: &Results, games: &Games) {
    let count = results.lineup.entrants.len();
    for (index, pairing) in results.pairings.iter().enumerate() {
        let own: Vec<&Record> = games.iter().filter(|(of, _)| *of == index).map(|(_, record)| record).collect();
        assert_eq!(own.len() as u64, pairing.tally.played());
        for pair in own.chunks(2) {
            assert_eq!([pair[0].pair(), pair[1].pair()], [[pairing.a, pairing.b], [pairing.b, pairing.a]]);
            let opening = results.setup.opening as usize;
            assert_eq!(pair[0].moves[..opening], pair[1].moves[..opening]);
        }
    }
    for round in results.pairings.chunk_by(|a, b| a.round == b.round) {
        let playing: std::collections::HashSet<usize> =
            round.iter().flat_map(|pairing| [pairing.a, pairing.b]).collect();
        assert_eq!(playing.len(), 2 * round.len(), "nobody plays twice in a round");
    }
    let points: f64 = results.standings.iter().map(|standing| standing.points).sum();
    let draws = games.iter().filter(|(_, record)| record.outcome == Outcome::Drawn).count();
    let (expected_points, expected_pairings) = match results.setup.system {
        System::AllVsAll => (games.len(), count * (count - 1) / 2),
        System::League => (3 * games.len() - draws, count * (count - 1) / 2),
        System::Knockout => (count - 1, count - 1),
    };
    let different: std::collections::HashSet<_> =
        results.pairings.iter().map(|pairing| (pairing.a, pairing.b)).collect();
    assert_eq!((points, different.len()), (expected_points as f64, expected_pairings));
}

#[test]
fn another_seed_gives_other_games() {
    let games = |seed| play(&format!("seed: {seed}\ngames: 2\nplayers: [random, random]")).unwrap().1;
    assert_ne!(games(1), games(2));
}

#[test]
fn byes_come_in_the_first_round_only_and_ranks_go_by_round() {
    for (count, ranks) in
        [(3, vec![1, 2, 3]), (5, vec![1, 2, 3, 3, 5]), (13, vec![1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9, 9, 9])]
    {
        let (results, _) = play(&format!("system: knockout\nplayers: [{}]", vec!["random"; count].join(", "))).unwrap();
        assert_eq!(results.standings.iter().map(|standing| standing.rank.unwrap()).collect::<Vec<_>>(), ranks);
        let size = count.next_power_of_two();
        assert_eq!(results.byes().count(), size - count);
        for round in 1..size.ilog2() as usize {
            assert_eq!(results.pairings.iter().filter(|pairing| pairing.round == round).count(), size >> (round + 1));
        }
    }
}

#[test]
fn a_level_knockout_pairing_plays_five_more_pairs_and_then_draws_lots() {
    let winners: Vec<usize> = (0..12)
        .map(|seed| {
            let (results, _) =
                play(&format!("game: tic-tac-toe\nsystem: knockout\nseed: {seed}\nplayers: [mcts:3000, mcts:4000]"))
                    .unwrap();
            assert_eq!(
                (results.pairings[0].tally, results.pairings[0].by_lot),
                (Tally { won: 0, drawn: 12, lost: 0 }, true)
            );
            results.standings[0].entrant
        })
        .collect();
    assert!(winners.contains(&0) && winners.contains(&1));
}

#[test]
fn one_game_repeated_counts_as_two_distinct_and_openings_are_suggested() {
    let folder = Location::in_memory();
    // It plays the centre or nothing, so it never meets a tie.
    let no_ties = "game: tic-tac-toe\nno-move: forfeit\nstart: a\nnodes:\n  a: {block: rule-card, with: {card: 7}, exits: {no: b}}\n  b: {block: veto}";
    file(&folder, "a.yaml", no_ties);
    file(&folder, "b.yaml", no_ties);
    let (results, _) = play_in(&folder, "game: tic-tac-toe\ngames: 1000\nplayers: [a.yaml, b.yaml]", 2).unwrap();
    assert!(results.pairings[0].distinct == 2 && results.interval(&results.pairings[0]).is_none());
    assert!(results.notes().iter().any(|note| note.key() == "note-repeats"));
}

#[test]
fn a_strategy_that_never_finishes_forfeits_and_the_tournament_ends() {
    let folder = Location::in_memory();
    file(&folder, "slow.yaml", &nested_loops(30));
    let (results, games) = play_in(&folder, "system: league\nplayers: [slow.yaml, random]", 2).unwrap();
    assert_eq!(
        (table(&results), results.standings[1].tally),
        (vec!["random", "slow"], Tally { won: 0, drawn: 0, lost: 2 })
    );
    assert!(
        games
            .iter()
            .all(|(_, record)| matches!(&record.ending, Ending::Forfeit(reason) if reason.key() == "too-many-steps"))
    );
    assert!(results.notes()[0].to_string().starts_with("slow lost 2 games by forfeit"));
}

#[test]
fn a_script_that_loops_for_ever_forfeits_too() {
    let folder = Location::in_memory();
    file(&folder, "blocks/spin.yaml", "script: loop { score += 1; }");
    file(&folder, "spinner.yaml", "start: a\nnodes:\n  a: {block: spin}");
    let (results, games) = play_in(&folder, "system: knockout\nplayers: [spinner.yaml, random]", 2).unwrap();
    assert_eq!((table(&results), games.len()), (vec!["random", "spinner"], 2));
    assert!(results.notes()[0].to_string().starts_with("spinner lost 2 games by forfeit"));
}

#[test]
fn an_edited_average_joe_leaves_chaos_ai_unchanged_and_its_users_are_named() {
    let folder = Location::in_memory();
    let games_of_chaos = |(results, games): &(Results, Games)| {
        let between = |record: &Record| {
            record.players.iter().all(|entrant| ["Chaos AI", "random"].contains(&results.name(*entrant)))
        };
        games.iter().filter(|(_, record)| between(record)).map(|(_, record)| record.moves.clone()).collect::<Vec<_>>()
    };
    file(&folder, "in/average-joe.yaml", &adding(1));
    file(&folder, "in/copycat.yaml", &user_of("average-joe"));
    let with_hand_ins = play_in(&folder, "games: 10\nplayers: [chaos-ai, random, in/]", 2).unwrap();
    assert_eq!(
        games_of_chaos(&with_hand_ins),
        games_of_chaos(&play("games: 10\nplayers: [chaos-ai, random]").unwrap())
    );
    let warnings: Vec<String> = with_hand_ins.0.lineup.likenesses.iter().map(ToString::to_string).collect();
    assert_eq!(warnings[1..], ["copycat uses in/average-joe.yaml, the file of another entrant (average-joe)."]);
}

#[test]
fn what_cannot_play_is_left_out_and_equal_names_are_told_apart() {
    let folder = Location::in_memory();
    for (name, content) in [
        ("a.yaml", format!("name: Tim\n{}", adding(1))),
        ("b.YML", format!("name: Tim\n{}", adding(2))),
        ("broken.yaml", "nodes: [".into()),
    ] {
        file(&folder, name, &content);
    }
    file(&folder, "other.yaml", &format!("game: tic-tac-toe\n{}", adding(1)));
    file(&folder, ".hidden.yaml", "[");
    file(&folder, "notes.txt", "[");
    let (results, _) =
        play_in(&folder, "games: 2\nplayers: [., random, random, net:5, gone.yaml, caos-ai]", 2).unwrap();
    let names: Vec<&str> = results.lineup.entrants.iter().map(|entrant| entrant.name.as_str()).collect();
    assert_eq!(names, ["Tim (a.yaml)", "Tim (b.YML)", "random", "random (2)"]);
    let rejected: Vec<&str> = results.lineup.rejected.iter().map(|one| one.file.as_str()).collect();
    assert_eq!(rejected, ["broken.yaml", "caos-ai", "gone.yaml", "net:5", "other.yaml"]);
}

#[test]
fn a_knockout_and_a_stopped_run_claim_no_more_than_they_know() {
    let (cup, _) = play("system: knockout\ngames: 40\nplayers: [random, starter, chaos-ai]").unwrap();
    assert!(cup.statistics.ratings.iter().all(|rating| rating.margin.is_none()));
    assert_eq!(cup.findings()[0].key(), "final-clear");
    let setup = Setup { system: System::League, ..cup.setup };
    let job = Job::default();
    job.cancel();
    let stopped = finish(run(&setup, &cup.lineup, &job, &mut ())).unwrap();
    assert!(stopped.findings().is_empty() && stopped.statistics.ratings.iter().all(|rating| rating.margin.is_none()));
}

fn stopped_after(yaml: &str, games: usize) -> Results {
    struct Recalled(std::vec::IntoIter<(usize, Record)>);
    impl GameLog for Recalled {
        fn recall(&mut self, _: &crate::engine::player::Fixture) -> Option<Record> {
            self.0.next().map(|(_, record)| record)
        }

        fn keep(&mut self, _: usize, _: &[Record], _: bool) -> Result<()> {
            Ok(())
        }
    }
    let (whole, mut played) = play(yaml).unwrap();
    played.truncate(games);
    finish(recount(&whole.setup, &whole.lineup, &Job::default(), &mut Recalled(played.into_iter()))).unwrap()
}

#[test]
fn a_stopped_tournament_ranks_nobody_for_what_was_not_played() {
    let ranks = |results: Results| results.standings.iter().map(|standing| standing.rank).collect::<Vec<_>>();
    let cup = "system: knockout\nplayers: [random, random, random, random, random]";
    let first_round = play(cup).unwrap().0.pairings[0].tally.played() as usize;
    assert_eq!(ranks(stopped_after(cup, 1)), [None; 5]);
    assert_eq!(ranks(stopped_after(cup, first_round + 1)), [None, None, None, None, Some(5)]);
    let league = "system: league\nplayers: [random, random, random]";
    assert_eq!(ranks(stopped_after(league, 1)), [Some(1), Some(2), None]);
}

#[test]
fn a_bye_in_a_business_knockout_is_shown_as_one_and_is_not_last() {
    let cup = "game: price-war\nsystem: knockout\nplayers: [premium, matcher, undercutter]";
    let (whole, _) = play(cup).unwrap();
    let results = stopped_after(cup, whole.pairings[0].tally.played() as usize);
    let bye = results.byes().next().unwrap();
    let place = results.standings.iter().position(|standing| standing.entrant == bye).unwrap();
    assert!(place < 2 && results.standings[2].rank == Some(3) && !results.statistics.lead_is_clear);
    assert_eq!(results.points_in_words(&results.standings[place]), "bye");
    assert_eq!(whole.standings_after(0), results.standings);
}

#[test]
fn no_hand_in_is_lost_and_no_rule_dodged_through_how_a_file_was_named_or_typed() {
    let folder = Location::in_memory();
    let seer = "start: a\nnodes:\n  a: {block: look-ahead}";
    let files = [
        ("week/House-Rules.YML", "forbid: search, scripts".to_owned()),
        ("week/in/team.yaml", adding(1)),
        ("week/in/7b/notepad.yaml.txt", adding(2)),
        ("week/in/7b/seer.yaml", seer.to_owned()),
        ("week/in/7b/two.yaml", format!("players: Anna, Ben\n{}", adding(3))),
        ("outside.yaml", seer.to_owned()),
    ];
    for (name, content) in &files {
        file(&folder, name, content);
    }
    let yaml = "games: 2\nplayers:\n  - \"in\\team.yaml\"\n  - in/7b, ../outside.yaml, owl";
    let (results, _) = play_in(&folder.join("week"), yaml, 2).unwrap();
    let entrants: Vec<_> = results.lineup.entrants.iter().map(|entrant| &entrant.file).collect();
    assert_eq!(entrants, ["owl", "in/7b/notepad.yaml.txt", "in/team.yaml"]);
    let rejected: Vec<_> = results.lineup.rejected.iter().map(|one| &one.file).collect();
    assert_eq!(rejected, ["../outside.yaml", "in/7b/seer.yaml", "in/7b/two.yaml"]);
    assert_eq!(load(&folder.join("week")).unwrap().0, results.setup);
    assert!(play("players: [mcts:1,000, random]").unwrap_err().to_string().contains("“000”"));
}

#[test]
fn house_rules_are_obeyed() {
    let folder = Location::in_memory();
    file(&folder, "borrower.yaml", &user_of("starter"));
    let yaml = "games: 2\nforbid: [mock-throw-in, starter]\nmax-steps: 20\nplayers: [chaos-ai, borrower.yaml, starter, average-joe]";
    let (results, _) = play_in(&folder, yaml, 2).unwrap();
    assert_eq!(table(&results), ["Starter", "Average Joe"]);
    assert_eq!(results.forfeits[0].as_ref().unwrap().count, 2);
}

#[test]
fn what_cannot_be_played_says_why() {
    let many = format!("players: [{}]", vec!["random"; 513].join(", "));
    let cases = [
        ("players: []", "no entrants"),
        ("players: [random]", "only one entrant"),
        ("games: 3\nplayers: [random, random]", ":1: The number of games must be even"),
        ("game: tic-tac-toe\nopening: 9\nplayers: [random, random]", ":2: “9” is not a whole number from 0 to 8"),
        ("system: leage\nplayers: [random, random]", "Did you mean “league”?"),
        ("forbid: [vetto]\nplayers: [random, random]", "Did you mean “veto”?"),
        ("games: 50000000\nplayers: [random, random, random]", "limit of 100 million"),
        (&many, "limit of 512"),
    ];
    for (yaml, cause) in cases {
        let message = play(yaml).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_cancelled_run_keeps_the_first_games_of_the_whole_run() {
    let folder = Location::in_memory();
    let (whole, all_games) = play_in(&folder, "games: 2000\nplayers: [random, starter, average-joe]", 2).unwrap();
    let job = Job::default();
    let mut notes = Notes(Vec::new(), Some(job.clone()));
    let cut = finish(run(&whole.setup, &whole.lineup, &job, &mut notes)).unwrap();
    let games = notes.0;
    assert!(!cut.is_complete && !games.is_empty() && cut.games_played() == games.len() as u64);
    assert_eq!(games, all_games[..games.len()]);
}

#[test]
fn each_system_has_a_bundled_tournament_with_the_engine() {
    for system in System::ALL {
        let (setup, candidates) = load(&Location::in_memory().at(system.name())).unwrap();
        let lineup = Lineup::new(&setup, candidates);
        assert_eq!((setup.system, &lineup.rejected[..]), (system, &[][..]));
        assert!(lineup.entrants.iter().any(|entrant| entrant.name.starts_with("mcts:")));
    }
}
