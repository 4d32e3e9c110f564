use proptest::prelude::*;

use super::checkpoint::{Checkpoint, random_weights};
use super::fitting::{add_gradient, zeros_like};
use super::*;
use crate::base::chance::Seed;
use crate::base::job::{Job, finish};
use crate::base::storage::Location;
use crate::engine::game::{Game, Playthrough, Rules};
use crate::games::dots_and_boxes::net::{Net, OUTPUTS};
use crate::games::dots_and_boxes::{BoardSize, DotsAndBoxes};
use crate::teach::testing::assert_stops_midway;
use crate::testing::{cases, file, mutated};

fn training(games: u64) -> Training {
    Training { games, saved: Vec::new(), from: None, seed: Seed(3) }
}

fn sheet_after(game: &DotsAndBoxes, moves_played: usize) -> <DotsAndBoxes as Game>::State {
    let mut moves = game.position(&[]).legal;
    Seed(moves_played as u64).chance().shuffle(&mut moves);
    *Playthrough::after(game, &moves[..moves_played]).state()
}

#[test]
fn the_net_that_plays_gives_the_chances_of_the_net_that_learns() {
    let game = DotsAndBoxes::new(BoardSize::USUAL);
    let mut weights = random_weights(Seed(1));
    weights[1][7] = 0.5;
    weights[3][1] = -0.3;
    let net = Net::new(&weights);
    for moves_played in (0..60).step_by(2) {
        let sheet = sheet_after(&game, moves_played);
        for (outcome, chance) in net.chances(&game, &sheet).into_iter().enumerate() {
            let mut target = [0.0; OUTPUTS];
            target[outcome] = 1.0;
            let loss = add_gradient(&weights, &game.inputs(&sheet, 0), target, &mut zeros_like(&weights));
            assert!((chance - (-loss).exp()).abs() < 1e-4, "after {moves_played} moves");
        }
    }
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let game = DotsAndBoxes::new(BoardSize::USUAL);
    let weights = random_weights(Seed(2));
    let inputs = game.inputs(&sheet_after(&game, 30), 0);
    let mut target = [0.0; OUTPUTS];
    target[0] = 1.0;
    let mut gradient = zeros_like(&weights);
    add_gradient(&weights, &inputs, target, &mut gradient);
    for (tensor, slopes) in gradient.iter().enumerate() {
        let steepest = (0..slopes.len()).max_by(|&a, &b| slopes[a].abs().total_cmp(&slopes[b].abs())).unwrap();
        let loss_after = |change: f32| {
            let mut changed = weights.clone();
            changed[tensor][steepest] += change;
            add_gradient(&changed, &inputs, target, &mut zeros_like(&weights))
        };
        let measured = (loss_after(0.001) - loss_after(-0.001)) / 0.002;
        assert!(slopes[steepest].abs() > 0.01, "tensor {tensor}");
        assert!((measured / slopes[steepest] - 1.0).abs() < 0.02, "tensor {tensor}: {measured}");
    }
}

#[test]
fn a_stopped_training_resumes_to_the_same_net_and_no_other_replaces_it() {
    let load = |folder: &Location| Checkpoint::load(&folder.join(NET_FILE)).unwrap();
    let run = |games, folder: &Location| finish(training(games).run(folder, false, &Job::default(), |_| {}));
    let whole = Location::in_memory();
    run(252, &whole).unwrap();

    let stopped = Location::in_memory();
    let job = Job::default();
    assert_eq!(finish(training(252).run(&stopped, false, &job, |_| job.cancel())).unwrap().len(), 1);
    assert_ne!(load(&stopped).weights, load(&whole).weights);
    run(252, &stopped).unwrap();
    assert_eq!(load(&stopped), load(&whole));
    assert!(run(4, &whole).unwrap_err().to_string().contains("--overwrite"));
}

#[test]
fn a_training_can_stop_within_a_stage() {
    assert_stops_midway(20, async |job| {
        !training(20).run(&Location::in_memory(), false, job, |_| {}).await.unwrap().is_empty()
    });
}

#[test]
fn it_learns_saved_games_and_names_a_bad_line() {
    let folder = Location::in_memory();
    let game = DotsAndBoxes::new(BoardSize::USUAL);
    let line = serde_json::json!({"moves": game.names(&game.position(&[]).legal)});
    let learn = |content: String| {
        let saved = vec![file(&folder, "games.jsonl", &content)];
        finish(Training { saved, ..training(750) }.run(&folder, true, &Job::default(), |_| {}))
            .map_err(|error| error.to_string())
    };
    let losses = learn(format!("{line}\r\n\r\n")).unwrap();
    assert!(losses[2] < losses[0] / 2.0, "{losses:?}");
    assert!(learn(format!("{line}\n{{\"moves\": [\"4\"]}}")).unwrap_err().contains("games.jsonl:2: "));
    assert!(learn("{\"moves\": []}".to_owned()).unwrap_err().contains("no finished game"));
}

#[test]
fn a_damaged_checkpoint_is_refused_or_gives_a_net_and_a_curve() {
    let folder = Location::in_memory();
    let game = DotsAndBoxes::new(BoardSize::USUAL);
    let path = folder.join(NET_FILE);
    let saved = |losses: Vec<f64>| {
        Checkpoint { weights: random_weights(Seed(1)), losses, training: "12".to_owned() }.save(&path).unwrap();
        Checkpoint::load(&path).map_err(|problem| problem.message.key().to_owned())
    };
    for losses in [vec![0.5; 51], vec![-1.0], vec![1e300]] {
        assert_eq!(saved(losses).unwrap_err(), "net-damaged");
    }
    assert!(training(500).curve(&saved(vec![1e30, 0.75]).unwrap().losses).marks.len() <= 12);
    let whole = path.read_bytes().unwrap();
    let refused = std::cell::Cell::new(0);
    let (header, numbers) = whole[8..].split_at(u64::from_le_bytes(whole[..8].try_into().unwrap()) as usize);
    proptest!(cases(300), |(seed: u64)| {
        // With the header's new length in front, the damage gets past the first check.
        let header = mutated(header, seed);
        path.write([&(header.len() as u64).to_le_bytes(), &header[..], numbers].concat()).unwrap();
        if let Ok(checkpoint) = Checkpoint::load(&path) {
            let chances = Net::new(&checkpoint.weights).chances(&game, Playthrough::new(&game).state());
            prop_assert!((chances.iter().sum::<f32>() - 1.0).abs() < 1e-3);
            prop_assert!(training(500).curve(&checkpoint.losses).marks.len() <= 12);
        } else {
            refused.update(|count| count + 1);
        }
    });
    assert!((100..295).contains(&refused.get()), "{refused:?}");
}

#[test]
fn damaged_saved_games_are_read_or_refused_with_their_line() {
    let folder = Location::in_memory();
    let game = DotsAndBoxes::new(BoardSize::USUAL);
    let path = folder.join("games.jsonl");
    let line = serde_json::json!({"moves": game.names(&game.position(&[]).legal)});
    let read = |content: &[u8]| {
        let mut games = Vec::new();
        path.write(content).unwrap();
        finish(examples::read_games(&game, &path, &mut games, &Job::default()))
            .map(|()| games)
            .map_err(|error| error.problems[0].clone())
    };
    assert_eq!(read(&[b' '; 100_001]).unwrap_err().message.key(), "line-over-bytes");
    proptest!(cases(100), |(seed: u64)| {
        match read(&mutated(format!("{line}\n{line}\n").as_bytes(), seed)) {
            Ok(games) => prop_assert!(games.iter().all(|moves| moves.len() == 60)),
            Err(problem) => prop_assert!(problem.line.is_some() || problem.message.key() == "no-games-to-learn"),
        }
    });
}
