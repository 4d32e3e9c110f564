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
