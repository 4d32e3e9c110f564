use super::*;
use crate::arena::tournament::{self, Lineup, Results, Setup, System};
use crate::base::job::{Job, finish};
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::engine::player::Effort;
use crate::testing::{DiskFolder, file, nested_loops, user_of};

fn workshop(folder: &Location, system: System) -> (Setup, Lineup) {
    file(folder, "in/a.yaml", &format!("name: Jörg\n{}", user_of("b.yaml")));
    file(folder, "in/b.yaml", &user_of("empathic-joe"));
    file(folder, "in/slow.yaml", &nested_loops(5));
    file(folder, "in/broken.yaml", "nodes: [");
    let yaml =
        format!("system: {}\ngames: 4\nmax-steps: 5000\nplayers: [in, random, 'mcts:20', starter]", system.name());
    let (setup, candidates) = tournament::load(&file(folder, "cup.yaml", &yaml)).unwrap();
    let lineup = Lineup::new(&setup, candidates);
    (setup, lineup)
}

fn play(out: &Location, setup: &Setup, lineup: &Lineup) -> Result<Results> {
    let options = SaveOptions { writes_page: false, ..SaveOptions::in_folder(out.clone()) };
    let run = finish(run_and_save(setup, lineup, options, &mut (), &Job::default()))?;
    run.save_error.map_or(Ok(run.results), Err)
}

fn files(out: &Location) -> [Vec<u8>; 3] {
    ["games.jsonl", "results.json", "standings.csv"].map(|name| out.join(name).read_bytes().unwrap())
}

#[test]
fn a_run_killed_at_any_byte_resumes_to_the_same_files() {
    for system in System::ALL {
        let folder = Location::in_memory();
        let ((setup, lineup), out) = (workshop(&folder, system), folder.join("out"));
        assert!(play(&out, &setup, &lineup).unwrap().forfeits.iter().any(Option::is_some));
        let whole = files(&out);
        let first_line = whole[0].iter().position(|byte| *byte == b'\n').unwrap();
        for length in
            (0..whole[0].len()).step_by(whole[0].len() / 6).chain([first_line, first_line + 1, whole[0].len()])
        {
            out.join("games.jsonl").write(&whole[0][..length]).unwrap();
            play(&out, &setup, &lineup).unwrap();
            assert!(files(&out) == whole, "{system:?}, cut at {length}");
        }
    }
}

#[test]
fn finished_games_are_not_played_again_but_false_lines_are() {
    let folder = Location::in_memory();
    let ((setup, lineup), out) = (workshop(&folder, System::League), folder.join("out"));
    play(&out, &setup, &lineup).unwrap();
    let whole = out.join("games.jsonl").read_text().unwrap();
    let after_editing = |from: &str, to: &str| {
        out.join("games.jsonl").write(whole.replacen(from, to, 1)).unwrap();
        play(&out, &setup, &lineup).unwrap();
        out.join("games.jsonl").read_text().unwrap()
    };
    assert!(after_editing("{\"first\"", "{ \"first\"").starts_with("{ "));
    assert!(after_editing("\"winner\":1", "\"winner\":2") == whole);
}

#[test]
fn saved_results_open_replay_and_resume_after_the_files_are_gone() {
    for system in System::ALL {
        let folder = Location::in_memory();
        let ((setup, lineup), out) = (workshop(&folder, system), folder.join("out"));
        let played = play(&out, &setup, &lineup).unwrap();
        for file in folder.join("in").entries().unwrap() {
            file.remove_file().unwrap();
        }
        let (saved, job) = (Saved::load(&out).unwrap(), Job::default());
        let mut games = AllGames::default();
        let opened = finish(saved.results(&mut games, &job)).unwrap();
        assert_eq!(serde_json::json!(ResultsJson(&opened)), serde_json::json!(ResultsJson(&played)));
        let effort = Effort { steps: 5000, ..Effort::ANY };
        for record in games.by_pairing.iter().map(|games| &games[0]) {
            assert_eq!(finish(opened.opinions(record, effort, &job)), finish(played.opinions(record, effort, &job)));
        }
        let games = out.join("games.jsonl").read_bytes().unwrap();
        out.join("games.jsonl").write("").unwrap();
        play(&out, &saved.setup, &saved.lineup).unwrap();
        assert!(out.join("games.jsonl").read_bytes().unwrap() == games);
    }
}

#[test]
fn a_folder_in_use_or_with_other_files_in_the_way_is_refused() {
    let folder = Location::in_memory();
    let ((setup, lineup), out) = (workshop(&folder, System::League), folder.join("out"));
    let refusal =
        |overwrite| Folder::open(&out, &setup, &lineup, overwrite).err().unwrap().problems[0].message.key().to_owned();
    file(&out, "report.html", "someone else's");
    assert_eq!(refusal(false), "results-in-the-way");
    let _running = Folder::open(&out, &setup, &lineup, true).unwrap();
    assert_eq!([refusal(false), refusal(true)], ["results-in-use"; 2]);
}

#[test]
fn a_workshop_numbers_its_tournaments_and_knows_one_again() {
    let folder = DiskFolder::new();
    let place = |system| {
        let (setup, lineup) = workshop(&folder, system);
        let out = place_for(&folder, &setup, &lineup);
        play(&out, &setup, &lineup).unwrap();
        out.file_name()
    };
    assert_eq!([System::League, System::Knockout, System::League].map(place), ["001-cup", "002-cup", "001-cup"]);
    assert_eq!(results_in(&folder).iter().map(|out| Summary::load(out).unwrap().players()).collect::<Vec<_>>(), [6, 6]);
    let games = folder.join("results/001-cup/games.jsonl");
    let mut rights = std::fs::metadata(&games).unwrap().permissions();
    rights.set_readonly(true);
    std::fs::set_permissions(games, rights).unwrap();
    assert_eq!([System::League; 2].map(place), ["003-cup"; 2]);
}

fn contents(out: &Location) -> Vec<Option<Vec<u8>>> {
    FILES.iter().map(|name| out.join(name).read_bytes().ok()).collect()
}

fn refusal(out: &Location, setup: &Setup, lineup: &Lineup) -> String {
    Folder::open(out, setup, lineup, false).err().unwrap().problems[0].message.key().to_owned()
}

fn reopened(out: &Location) -> Results {
    finish(Saved::load(out).unwrap().results(&mut (), &Job::default())).unwrap()
}

#[test]
fn of_two_runs_that_start_at_once_the_refused_one_writes_nothing() {
    let folder = DiskFolder::new();
    let both = [System::League, System::Knockout].map(|system| workshop(&folder, system));
    let out = folder.join("out");
    let just_started = super::folder::claim_games(&out).unwrap();
    assert_eq!(refusal(&out, &both[0].0, &both[0].1), "results-in-use");
    assert_eq!(out.entries().unwrap().len(), 1);
    drop(just_started);

    for attempt in 0..10 {
        let (out, start) = (&folder.join(attempt.to_string()), &std::sync::Barrier::new(2));
        let opened = std::thread::scope(|scope| {
            let runs = both.each_ref().map(|(setup, lineup)| {
                scope.spawn(move || {
                    start.wait();
                    Folder::open(out, setup, lineup, false).ok().map(|_| setup.system)
                })
            });
            runs.map(|run| run.join().unwrap())
        });
        assert_eq!(opened.into_iter().flatten().collect::<Vec<_>>(), [Saved::load(out).unwrap().setup.system]);
    }
}

#[test]
fn damaged_newer_or_huge_results_are_called_so_and_left_as_they_are() {
    let folder = DiskFolder::new();
    let ((setup, lineup), out) = (workshop(&folder, System::Knockout), folder.join("out"));
    play(&out, &setup, &lineup).unwrap();
    let (path, other) = (out.join("tournament.json"), Setup { games: 2, ..setup.clone() });
    let whole = path.read_text().unwrap();
    let cases = [
        (whole[..whole.len() / 2].to_owned(), "results-damaged"),
        (String::new(), "results-damaged"),
        (whole.replace("use-strategy", "use-"), "results-damaged"),
        (whole.replace("\"warnings\": ", &format!("\"warnings\": {}", "[".repeat(100_000))), "results-damaged"),
        (whole.replace("\"edition\": 2", "\"edition\": 3"), "results-newer-rules"),
        (whole.clone(), "results-in-the-way"),
    ];
    for (content, expected) in cases {
        path.write(content).unwrap();
        let before = contents(&out);
        assert_eq!(refusal(&out, &other, &lineup), expected);
        assert!(contents(&out) == before);
    }
    std::fs::File::options().write(true).open(&path).unwrap().set_len((64 << 20) + 1).unwrap();
    assert_eq!(refusal(&out, &setup, &lineup), "results-too-large");
    drop(Folder::open(&out, &setup, &lineup, true).unwrap());
    // One endless line.
    std::fs::File::options().write(true).open(out.join("games.jsonl")).unwrap().set_len(64 << 20).unwrap();
    let mut games = std::io::BufReader::new(out.join("games.jsonl").open().unwrap());
    assert_eq!(super::games::next_line(&mut games).unwrap().len(), 8 << 20);
    assert_eq!(reopened(&out).games_played(), 0);
}

fn rename_in(out: &Location, file: &str, old: &str, new: &str) -> Result<()> {
    finish(rename(out, &Renaming { file, old, new }, &Job::default()))
}

fn mentions(out: &Location, word: &str) -> usize {
    contents(out).iter().flatten().filter(|content| String::from_utf8_lossy(content).contains(word)).count()
}

#[test]
fn a_private_entrant_stays_marked_in_saved_results_and_under_a_new_name() {
    let folder = Location::in_memory();
    file(&folder, "a.yaml", &format!("# Private: the entry of team 1\nname: Ants\n{}", user_of("starter")));
    file(&folder, "b.yaml", &format!("name: Bees\n{}", user_of("starter")));
    let (setup, candidates) =
        tournament::load(&file(&folder, "cup.yaml", "games: 2\nplayers: [a.yaml, b.yaml]")).unwrap();
    let out = folder.join("out");
    play(&out, &setup, &Lineup::new(&setup, candidates)).unwrap();
    rename_in(&out, "a.yaml", "Ants", "Asps").unwrap();
    let entrants = Saved::load(&out).unwrap().lineup.entrants;
    let marks: Vec<_> = entrants.iter().map(|entrant| (entrant.name.as_str(), entrant.is_private())).collect();
    assert_eq!(marks, [("Asps", true), ("Bees", false)]);
}

#[test]
fn a_renamed_entrant_is_gone_from_every_file_and_all_else_stays() {
    // All play alike and draw, so that lots decide. They grow from the names.
    for seed in 0..4 {
        let folder = Location::in_memory();
        for (stem, name) in [("a", "Rude"), ("b", "Ants"), ("c", "Bees")] {
            let yaml = format!("name: {name}\nabout: By {name}\ngame: price-war\n{}", user_of("premium"));
            file(&folder, &format!("{stem}.yaml"), &yaml);
        }
        file(&folder, "d.yaml", &format!("name: Crude\n{}", user_of("starter")));
        let players = "players: [a.yaml, b.yaml, c.yaml, d.yaml]";
        let cup = format!("game: price-war:rounds=1\nsystem: knockout\nseed: {seed}\n{players}");
        let (setup, candidates) = tournament::load(&file(&folder, "cup.yaml", &cup)).unwrap();
        let (lineup, out) = (Lineup::new(&setup, candidates), folder.join("out"));
        let played = play(&out, &setup, &lineup).unwrap();
        rename_in(&out, "b.yaml", "Ants", "Ants II").unwrap();
        assert_eq!([mentions(&out, "Rude"), mentions(&out, "Crude")], [5, 3]);

        rename_in(&out, "a.yaml", "A later name", "Aardvarks").unwrap();
        rename_in(&out, "d.yaml", "Crude", "Team 4").unwrap();
        assert_eq!(["Rude", "Crude", "Aardvarks", "Ants II"].map(|name| mentions(&out, name)), [0, 0, 5, 5]);
        rename_in(&out, "c.yaml", "Bees", "Aardvarks").unwrap();
        let opened = reopened(&out);
        assert_eq!([0, 1, 2].map(|entrant| opened.name(entrant)), ["Ants II", "Aardvarks (2)", "Aardvarks"]);
        assert!(opened.is_complete && opened.pairings == played.pairings && opened.standings == played.standings);
    }
}

#[test]
fn a_renaming_waits_for_a_run_can_be_repeated_and_keeps_the_games_to_come() {
    let folder = Location::in_memory();
    let ((setup, lineup), out) = (workshop(&folder, System::League), folder.join("out"));
    let played = play(&out, &setup, &lineup).unwrap();
    let (rename, games) = (|| rename_in(&out, "in/a.yaml", "Jörg", "Ants"), out.join("games.jsonl"));
    let running = Folder::open(&out, &setup, &lineup, false).unwrap();
    assert_eq!(rename().unwrap_err().problems[0].message.key(), "results-in-use");
    running.finish(&played, Dialect::Semicolon).unwrap();
    let before = games.read_bytes().unwrap();
    rename().unwrap();
    let after = games.read_text().unwrap();
    assert_eq!([mentions(&out, "Jörg"), mentions(&out, "rank;name")], [0, 1]);

    // As if it had been killed between two files.
    games.write(before).unwrap();
    assert!(reopened(&out).is_complete);
    rename().unwrap();
    assert!(games.read_text().unwrap() == after);

    games.write("").unwrap();
    let saved = Saved::load(&out).unwrap();
    play(&out, &saved.setup, &saved.lineup).unwrap();
    assert!(games.read_text().unwrap() == after);
}

#[test]
fn damaged_games_are_not_called_stopped_and_the_saved_tables_stay() {
    let folder = Location::in_memory();
    let ((setup, lineup), out) = (workshop(&folder, System::League), folder.join("out"));
    play(&out, &setup, &lineup).unwrap();
    let (games, whole) = (out.join("games.jsonl"), files(&out));
    let lines: Vec<&[u8]> = whole[0].split_inclusive(|byte| *byte == b'\n').collect();
    let (start, rest) = (lines[..6].concat(), lines[7..].concat());
    let first_note = |parts: &[&[u8]]| {
        games.write(parts.concat()).unwrap();
        reopened(&out).notes()[0].to_string()
    };
    for damaged in [&[&start[..], b"{\"fir\n", &rest][..], &[&start, &rest], &[&start, b"{\"fir"], &[&start]] {
        let note = first_note(damaged);
        assert!(note.contains("damaged at line 7") && note.ends_with("play the rest again."), "{note}");
        assert_eq!(
            rename_in(&out, "in/a.yaml", "Jörg", "Jörg").unwrap_err().problems[0].message.key(),
            "games-damaged"
        );
        assert!(files(&out)[1..] == whole[1..]);
    }

    // A run that is killed has not said that it is complete.
    let saved = Saved::load(&out).unwrap();
    drop(Folder::open(&out, &saved.setup, &saved.lineup, false).unwrap());
    assert!(first_note(&[&start, b"{\"fir"]).contains("stopped early"));
    assert!(first_note(&[&start, b"{\"fir\n", &rest]).contains("damaged at line 7"));
    play(&out, &saved.setup, &saved.lineup).unwrap();
    assert!(files(&out)[0] == whole[0]);
}
