use super::*;
use crate::game::{Course, Rules};
use crate::testing::file;

fn training(games: u64) -> Training {
    Training { games, saved: Vec::new(), from: None, seed: Seed(3), threads: Some(2) }
}

#[test]
fn the_plain_loop_gives_what_the_library_does() {
    let (game, mut weights) = (DotsAndBoxes::new(BoardSize::USUAL), random_weights(Seed(1)));
    (weights[1][7], weights[3][1]) = (0.5, -0.3);
    let (net, fitting) = (Net::new(&weights), Fitting::new(&weights, 0.1).unwrap());
    for seed in 0..30 {
        let mut moves = game.position(&[]).legal;
        Seed(seed).chance().shuffle(&mut moves);
        let sheet = *Course::after(&game, &moves[..2 * seed as usize]).state();
        let theirs = fitting.forward(game.inputs(&sheet, 0).to_vec()).unwrap().exp().unwrap().to_vec2::<f32>().unwrap();
        assert!(net.chances(&game, &sheet).iter().zip(&theirs[0]).all(|(own, theirs)| (own - theirs).abs() < 1e-4));
    }
}

#[test]
fn a_stopped_training_resumes_to_the_same_net_and_no_other_replaces_it() {
    let [whole, broken] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let load = |folder: &tempfile::TempDir| Checkpoint::load(&folder.path().join(NET_FILE)).unwrap();
    let job = Job::default();
    training(252).run(whole.path(), false, &job, |_| {}).unwrap();
    let trainer = Trainer {
        game: DotsAndBoxes::new(BoardSize::USUAL),
        saved: Vec::new(),
        training: &training(252),
        workers: Workers::new(Some(1)).unwrap(),
        job: &job,
    };
    let (weights, _) = trainer.stage(0, &random_weights(Seed(3))).unwrap().unwrap();
    let halfway = Checkpoint { weights, losses: load(&whole).losses[..1].to_vec(), ..load(&whole) };
    halfway.save(&broken.path().join(NET_FILE)).unwrap();
    training(252).run(broken.path(), false, &job, |_| {}).unwrap();
    assert_eq!(load(&broken), load(&whole));
    assert_ne!(halfway.weights, load(&whole).weights);
    assert!(training(4).run(whole.path(), false, &job, |_| {}).unwrap_err().to_string().contains("--overwrite"));
}

#[test]
fn it_learns_saved_games_and_names_a_bad_line() {
    let (folder, game) = (tempfile::tempdir().unwrap(), DotsAndBoxes::new(BoardSize::USUAL));
    let line = serde_json::json!({"moves": game.names(&game.position(&[]).legal)});
    let learn = |content: String| {
        let saved = vec![file(folder.path(), "games.jsonl", &content)];
        Training { saved, ..training(750) }
            .run(folder.path(), true, &Job::default(), |_| {})
            .map_err(|error| error.to_string())
    };
    let losses = learn(format!("{line}\r\n\r\n")).unwrap();
    assert!(losses[2] < losses[0] / 2.0, "{losses:?}");
    assert!(learn(format!("{line}\n{{\"moves\": [\"4\"]}}")).unwrap_err().contains("games.jsonl:2: "));
    assert!(learn("{\"moves\": []}".to_owned()).unwrap_err().contains("no finished game"));
}

#[test]
fn a_damaged_checkpoint_is_refused_or_gives_a_net_and_a_curve() {
    let (folder, game) = (tempfile::tempdir().unwrap(), DotsAndBoxes::new(BoardSize::USUAL));
    let path = folder.path().join(NET_FILE);
    let saved = |losses: Vec<f64>| {
        Checkpoint { weights: random_weights(Seed(1)), losses, training: "12".to_owned() }.save(&path).unwrap();
        Checkpoint::load(&path).map_err(|problem| problem.message.key().to_owned())
    };
    for losses in [vec![0.5; 51], vec![-1.0], vec![1e300]] {
        assert_eq!(saved(losses).unwrap_err(), "net-damaged");
    }
    assert!(training(500).curve(&saved(vec![1e30, 0.75]).unwrap().losses).marks.len() <= 12);
    let (whole, mut refused) = (std::fs::read(&path).unwrap(), 0);
    let (header, numbers) = whole[8..].split_at(u64::from_le_bytes(whole[..8].try_into().unwrap()) as usize);
    for seed in 0..300 {
        // With the header's new length in front, the damage gets past the first check.
        let header = crate::testing::mutation::mutated(header, seed);
        std::fs::write(&path, [&(header.len() as u64).to_le_bytes(), &header[..], numbers].concat()).unwrap();
        let Ok(checkpoint) = Checkpoint::load(&path) else {
            refused += 1;
            continue;
        };
        let chances = Net::new(&checkpoint.weights).chances(&game, Course::new(&game).state());
        assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-3, "seed {seed}");
        assert!(training(500).curve(&checkpoint.losses).marks.len() <= 12, "seed {seed}");
    }
    assert!((100..295).contains(&refused), "{refused}");
}

#[test]
fn damaged_saved_games_are_read_or_refused_with_their_line() {
    let (folder, game) = (tempfile::tempdir().unwrap(), DotsAndBoxes::new(BoardSize::USUAL));
    let (path, line) =
        (folder.path().join("games.jsonl"), serde_json::json!({"moves": game.names(&game.position(&[]).legal)}));
    let read = |content: &[u8]| {
        let mut games = Vec::new();
        std::fs::write(&path, content).unwrap();
        examples::read_games(&game, &path, &mut games).map(|()| games).map_err(|error| error.problems[0].clone())
    };
    assert_eq!(read(&[b' '; 100_001]).unwrap_err().message.key(), "line-over-bytes");
    for seed in 0..100 {
        match read(&crate::testing::mutation::mutated(format!("{line}\n{line}\n").as_bytes(), seed)) {
            Ok(games) => assert!(games.iter().all(|moves| moves.len() == 60), "seed {seed}"),
            Err(problem) => assert!(problem.line.is_some() || problem.message.key() == "no-games-to-learn"),
        }
    }
}
