use std::fs;
use std::path::Path;

use super::*;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::player::Effort;
use crate::testing::{file, nested_loops, user_of};
use crate::tournament::{self, Lineup, Memory, Results, Setup, System};

fn workshop(folder: &Path, system: System) -> (Setup, Lineup) {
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

fn play(out: &Path, setup: &Setup, lineup: &Lineup) -> Result<Results> {
    let mut folder = Folder::open(out, setup, lineup, false)?;
    let results = tournament::run(setup, lineup, Some(2), &Job::default(), &mut folder)?;
    folder.finish(&results, Dialect::Comma).map(|()| results)
}

fn files(out: &Path) -> [Vec<u8>; 3] {
    ["games.jsonl", "results.json", "standings.csv"].map(|name| fs::read(out.join(name)).unwrap())
}

#[test]
fn a_run_killed_at_any_byte_resumes_to_the_same_files() {
    for system in System::ALL {
        let folder = tempfile::tempdir().unwrap();
        let ((setup, lineup), out) = (workshop(folder.path(), system), folder.path().join("out"));
        assert!(play(&out, &setup, &lineup).unwrap().forfeits.iter().any(Option::is_some));
        let whole = files(&out);
        let first_line = whole[0].iter().position(|byte| *byte == b'\n').unwrap();
        for length in
            (0..whole[0].len()).step_by(whole[0].len() / 6).chain([first_line, first_line + 1, whole[0].len()])
        {
            fs::write(out.join("games.jsonl"), &whole[0][..length]).unwrap();
            play(&out, &setup, &lineup).unwrap();
            assert!(files(&out) == whole, "{system:?}, cut at {length}");
        }
    }
}

#[test]
fn finished_games_are_not_played_again_but_false_lines_are() {
    let folder = tempfile::tempdir().unwrap();
    let ((setup, lineup), out) = (workshop(folder.path(), System::League), folder.path().join("out"));
    play(&out, &setup, &lineup).unwrap();
    let whole = fs::read_to_string(out.join("games.jsonl")).unwrap();
    let after_editing = |from: &str, to: &str| {
        fs::write(out.join("games.jsonl"), whole.replacen(from, to, 1)).unwrap();
        play(&out, &setup, &lineup).unwrap();
        fs::read_to_string(out.join("games.jsonl")).unwrap()
    };
    assert!(after_editing("{\"first\"", "{ \"first\"").starts_with("{ "));
    assert!(after_editing("\"winner\":1", "\"winner\":2") == whole);
}

#[test]
fn saved_results_open_replay_and_resume_after_the_files_are_gone() {
    for system in System::ALL {
        let folder = tempfile::tempdir().unwrap();
        let ((setup, lineup), out) = (workshop(folder.path(), system), folder.path().join("out"));
        let played = play(&out, &setup, &lineup).unwrap();
        fs::remove_dir_all(folder.path().join("in")).unwrap();
        let (saved, job) = (Saved::load(&out).unwrap(), Job::default());
        let mut memory = Memory::new(saved.games().unwrap());
        let opened = tournament::recount(&saved.setup, &saved.lineup, &job, &mut memory).unwrap();
        assert_eq!(serde_json::json!(ResultsJson(&opened)), serde_json::json!(ResultsJson(&played)));
        let effort = Effort { steps: 5000, ..Effort::ANY };
        for record in memory.games.iter().map(|games| &games[0]) {
            assert_eq!(opened.opinions(record, effort, &job), played.opinions(record, effort, &job));
        }
        let games = fs::read(out.join("games.jsonl")).unwrap();
        fs::write(out.join("games.jsonl"), "").unwrap();
        play(&out, &saved.setup, &saved.lineup).unwrap();
        assert!(fs::read(out.join("games.jsonl")).unwrap() == games);
    }
}

#[test]
fn a_folder_in_use_or_with_other_files_in_the_way_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let ((setup, lineup), out) = (workshop(folder.path(), System::League), folder.path().join("out"));
    let refusal =
        |overwrite| Folder::open(&out, &setup, &lineup, overwrite).err().unwrap().problems[0].message.key().to_owned();
    file(&out, "report.html", "someone else's");
    assert_eq!(refusal(false), "results-in-the-way");
    let _running = Folder::open(&out, &setup, &lineup, true).unwrap();
    assert_eq!([refusal(false), refusal(true)], ["results-in-use"; 2]);
}

#[test]
fn a_workshop_numbers_its_tournaments_and_knows_one_again() {
    let folder = tempfile::tempdir().unwrap();
    let place = |system| {
        let (setup, lineup) = workshop(folder.path(), system);
        let out = place_for(folder.path(), &setup, &lineup);
        play(&out, &setup, &lineup).unwrap();
        crate::base::store::file_name(&out)
    };
    assert_eq!([System::League, System::Knockout, System::League].map(place), ["001-cup", "002-cup", "001-cup"]);
    assert_eq!(results_in(folder.path()).iter().map(Summary::players).collect::<Vec<_>>(), [6, 6]);
    let games = folder.path().join("results/001-cup/games.jsonl");
    let mut rights = games.metadata().unwrap().permissions();
    rights.set_readonly(true);
    std::fs::set_permissions(games, rights).unwrap();
    assert_eq!([System::League; 2].map(place), ["003-cup"; 2]);
}
