//! Looks for a position in which "Sudden death" sees a win, and the strategy may play another move all the same.

use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::text::{Text, text};
use crate::engine::explain::Account;
use crate::engine::game::{Move, Outcome};
use crate::engine::interpreter::possible_moves;
use crate::engine::player::{Fixture, PlayerSpec};
use crate::engine::strategy::check::Checked;
use crate::engine::strategy::{Detail, Place};
use crate::games::catalog::{Ability, AnyGame};

const BLOCK: &str = "sudden-death";

/// The positions come from random games with this many moves in all.
const PLIES: usize = 30_000;
const PLIES_IN_A_SLICE: usize = 2_000;
/// A strategy that needs more for one position is left alone, since this runs after every edit.
const STEPS: u64 = 20_000;
const POSITIONS_IN_A_SLICE: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct MissedWin {
    pub moves: Vec<Move>,
    pub winning: Move,
    /// What the strategy may play in its place.
    pub played: Move,
    /// The strategy's own block that takes the points away again, if one does.
    pub culprit: Option<Place>,
}

impl MissedWin {
    /// Whether a search could find one.
    pub fn is_possible(strategy: &Checked, game: &AnyGame) -> bool {
        !game.has(Ability::Market) && strategy.blocks().any(|block| block.declaration.name == BLOCK)
    }

    /// The one with the fewest moves. Always the same positions are tried. Also `None` if the job was cancelled.
    pub async fn find(strategy: &Checked, game: &AnyGame, job: &Job) -> Option<Self> {
        for (index, mut moves) in won_games(game, job).await?.into_iter().enumerate() {
            if index % POSITIONS_IN_A_SLICE == 0 {
                job.pause().await;
            }
            if job.is_cancelled() {
                return None;
            }
            let winning = moves.pop()?;
            let ratings = game.players.ratings(strategy, &moves, Seed(0), STEPS).ok()?;
            let Some(played) = possible_moves(&ratings).into_iter().find(|other| !wins(game, &moves, *other)) else {
                continue;
            };
            let trace = game.players.trace(strategy, &moves, winning, Seed(0)).ok()?;
            let account = Account { strategy, trace: &trace };
            let sees_win = |step: &usize| {
                account.block(*step).declaration.name == BLOCK
                    && trace.steps[*step].imagined.is_empty()
                    && account.exit(*step) == Some("win")
            };
            if let Some(seen) = (0..trace.steps.len()).find(sees_win) {
                return Some(Self { moves, winning, played, culprit: culprit(account, seen) });
            }
        }
        None
    }

    pub fn in_words(&self, game: &AnyGame) -> Text {
        let winning = game.move_in_words(self.winning);
        let played = game.move_in_words(self.played);
        match self.culprit {
            Some(_) => text!("missed-win-overruled", winning = winning, played = played),
            None => text!("missed-win-outscored", winning = winning, played = played),
        }
    }
}

fn wins(game: &AnyGame, moves: &[Move], last: Move) -> bool {
    let mover = game.rules.position(moves).mover;
    game.rules.position(&[moves, &[last]].concat()).outcome == Some(Outcome::Won(mover))
}

/// Random games that the last move won, the shortest first.
async fn won_games(game: &AnyGame, job: &Job) -> Option<Vec<Vec<Move>>> {
    let players = game.players.prepare(&[PlayerSpec::Random, PlayerSpec::Random], limits::STEPS).ok()?;
    let mut referee = players.referee();
    let mut games = Vec::new();
    let mut plies = 0;
    let mut next_pause = PLIES_IN_A_SLICE;
    for number in 0.. {
        let moves = referee.play_in_slices(&Fixture::in_rotation(&[0, 1], 0, Seed(0), number), job).await?.moves;
        plies += moves.len().max(1);
        if plies > PLIES {
            break;
        }
        if moves.split_last().is_some_and(|(last, before)| wins(game, before, *last)) {
            games.push(moves);
        }
        if plies >= next_pause {
            next_pause = plies + PLIES_IN_A_SLICE;
            job.pause().await;
        }
    }
    games.sort_by_key(Vec::len);
    Some(games)
}

/// The veto after the step `seen`, or else the block that lowers the score the most.
fn culprit(account: Account<'_>, seen: usize) -> Option<Place> {
    let steps = &account.trace.steps;
    let loss = |step: &usize| steps[*step].before - steps[*step].after;
    let step = match account.trace.score {
        None => steps.len() - 1,
        // A loop shows the loss of a block inside it too, and comes before it.
        Some(_) => {
            (seen + 1..steps.len()).filter(|step| loss(step) > 0.0).max_by(|a, b| loss(a).total_cmp(&loss(b)))?
        }
    };
    let graph = &account.strategy.graphs[steps[step].graph];
    let place = Place::new(graph.part.as_deref(), Some(&account.block(step).id), Detail::Whole);
    (graph.source.origin == account.strategy.source.origin).then_some(place)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::job;
    use crate::games::catalog;
    use crate::testing::checked;

    const RULES: &str = "nodes:
  danger: {block: would-win, with: {who: opponent}, exits: {yes: block-it}}
  block-it: {block: change-score, with: {how: set, value: 10000}}
  flat: {block: change-score, with: {how: set, value: 5}}
";

    fn missed(more: &str) -> Option<MissedWin> {
        job::finish(MissedWin::find(&checked(&format!("{RULES}{more}")), &catalog::default_game(), &Job::default()))
    }

    #[test]
    fn the_search_pauses_and_ends_at_the_next_slice_once_it_is_cancelled() {
        let strategy = checked("start: a\nnodes: {a: {block: sudden-death}}");
        let game = catalog::default_game();
        for slices in [1, PLIES / PLIES_IN_A_SLICE + 5] {
            let job = Job::default();
            let mut search = std::pin::pin!(MissedWin::find(&strategy, &game, &job));
            for _ in 0..slices {
                assert_eq!(job::run_slice(search.as_mut()), None);
            }
            job.cancel();
            assert_eq!(job::run_slice(search), Some(None));
        }
    }

    #[test]
    fn a_win_that_a_later_rule_sets_aside_is_shown_on_a_board() {
        for (rule, culprit) in [("flat", "flat"), ("danger", "block-it")] {
            let rules = format!("  rules: {{block: in-turn, exits: {{first: finish, second: {rule}}}}}\n");
            let found = missed(&format!("{rules}  finish: {{block: sudden-death}}\nstart: rules")).unwrap();
            let game = catalog::default_game();
            assert!(wins(&game, &found.moves, found.winning) && !wins(&game, &found.moves, found.played));
            assert_eq!(found.culprit.unwrap().node.as_deref(), Some(culprit));
        }
    }

    #[test]
    fn at_the_start_it_misses_nothing_unless_another_move_gets_more() {
        let rest = "  rules: {block: in-turn, exits: {first: danger}}\nstart: finish";
        let first = |points: u32| {
            missed(&format!(
                "  finish: {{block: sudden-death, with: {{points: {points}}}, exits: {{next: rules}}}}\n{rest}"
            ))
        };
        assert_eq!(first(1_000_000), None);
        assert_eq!(first(100).unwrap().culprit, None);
    }

    #[test]
    fn the_lessons_solutions_begin_with_sudden_death() {
        for lesson in crate::teach::lessons::all(&crate::base::storage::Location::in_memory()).into_iter().flatten() {
            let graph = &lesson.solution.as_ref().unwrap().document.main;
            let finish = graph.nodes.iter().find(|(_, node)| node.block == BLOCK).map(|(id, _)| id);
            assert!(finish.is_none() || finish == graph.start.as_ref(), "{}", lesson.key);
        }
    }
}
