//! The tutorial of a game file. Its rules give the captions, and random games a position in which each takes effect.

mod examples;
mod marks;
mod playouts;
#[cfg(test)]
mod tests;
mod topics;

pub use marks::marks_after;
pub use playouts::PuzzleGames;

use self::examples::Examples;
use self::playouts::{Style, playout};
use self::topics::Topic;
use super::illustration::Illustration;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::text::{Text, text};
use crate::games::defined::definition::Rulebook;
use crate::games::defined::{DefinedGame, sentences};

/// Of all games together. Far fewer do once every rule has been seen.
const MOST_PLIES: usize = 40_000;
const ENOUGH_PLIES: usize = 2_000;
const MOST_GAMES: usize = 400;

pub struct Illustrated {
    pub chapters: Vec<(Text, Vec<Illustration>)>,
    pub games: usize,
    /// The rules that have no picture.
    pub unshown: Vec<Text>,
}

/// `None` if the job was cancelled.
pub async fn illustrate(rules: &Rulebook, seed: Seed, job: &Job) -> Option<Illustrated> {
    let game = DefinedGame::new(rules).ok()?;
    let topics = Topic::all(rules);
    let mut examples = Examples::new(&game);
    let (mut games, mut plies) = (0, 0);
    job.announce(MOST_PLIES as u64);
    while plies < MOST_PLIES && games < MOST_GAMES {
        if plies >= ENOUGH_PLIES && topics.iter().all(|(topic, _)| examples.has(*topic)) {
            break;
        }
        let moves = playout(&game, Style::ALL[games % Style::ALL.len()], &mut seed.with(games as u64).chance());
        examples.look_at(&moves);
        games += 1;
        plies += moves.len();
        job.advance(moves.len() as u64);
        job.pause().await;
        if job.is_cancelled() {
            return None;
        }
    }
    let start = [vec![sentences::board(&rules.board)], sentences::start(rules), vec![text!("tutorial-who-starts")]];
    let caption =
        start.into_iter().flatten().reduce(|first, second| text!("rulebook-then", first = first, second = second))?;
    let start = Illustration { moves: Vec::new(), shown: Vec::new(), marks: Vec::new(), caption };
    let mut chapters = vec![(text!("chapter-start"), vec![start])];
    let mut unshown = Vec::new();
    for (topic, sentence) in topics {
        let (title, pictures) = (topic.chapter(rules), examples.pictures(topic, &sentence));
        match chapters.iter_mut().find(|(earlier, _)| *earlier == title) {
            _ if pictures.is_empty() => unshown.push(sentence),
            Some((_, chapter)) => chapter.extend(pictures),
            None => chapters.push((title, pictures)),
        }
        job.pause().await;
    }
    Some(Illustrated { chapters, games, unshown })
}
