//! One entrant's tournament: its games with their turning points, its best game, and what to try next.

use super::lost_game::{Duel, PlayedGame, Takeaway};
use super::mistake::MistakeKind;
use super::story::Story;
use crate::arena::tournament::{Results, Standing};
use crate::base::job::Job;
use crate::base::text::{Text, text};
use crate::engine::player::{Ending, Record};
use crate::engine::strategy::declaration::BlockLibrary;
use crate::games::catalog::HouseRules;

/// A page shows so many of its games, and so much advice.
const MOST_GAMES: usize = 24;
const MOST_ADVICE: usize = 2;

/// One of an entrant's games.
#[derive(Clone, Debug, PartialEq)]
pub struct TeamGame {
    pub pairing: usize,
    /// As [`Record::number`].
    pub number: u64,
    pub opponent: usize,
    pub played: PlayedGame,
    pub is_forfeit: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ToldGame {
    pub game: TeamGame,
    pub story: Story,
    pub takeaway: Takeaway,
}

/// A kind of mistake, with the number of games in which it was made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub kind: MistakeKind,
    pub games: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TeamRecord {
    /// Losses first, then draws, then wins.
    pub games: Vec<ToldGame>,
    pub advice: Vec<Advice>,
}

/// Its rank, its points, and its wins, draws and losses.
pub fn standing(results: &Results, entrant: usize) -> Option<&Standing> {
    results.standings.iter().find(|standing| standing.entrant == entrant)
}

/// Those that the results keep: the first against each opponent, then the second against each, and so on.
pub fn games(results: &Results, entrant: usize) -> Vec<TeamGame> {
    let mut games = Vec::new();
    for (place, pairing) in results.pairings.iter().enumerate() {
        if pairing.a == entrant || pairing.b == entrant {
            games.extend(pairing.samples.iter().map(|record| TeamGame::of(results, place, record, entrant)));
        }
    }
    games.sort_by_key(|game| game.number);
    games
}

/// Its quickest win against the best placed opponent that it beat. With no win, a draw, or the loss that took longest.
pub fn best_game(results: &Results, entrant: usize) -> Option<TeamGame> {
    games(results, entrant).into_iter().min_by_key(|game| {
        let PlayedGame { moves, seat, outcome, .. } = &game.played;
        let place = results.standings.iter().position(|standing| standing.entrant == game.opponent);
        let (place, length) =
            if game.played.is_lost() { (None, usize::MAX - moves.len()) } else { (place, moves.len()) };
        (game.is_forfeit, outcome.place_for(*seat), place, length)
    })
}

impl TeamGame {
    fn of(results: &Results, pairing: usize, record: &Record, entrant: usize) -> Self {
        let played = PlayedGame::of(record, &results.fixture_of(record), entrant);
        let opponent = record.players[played.seat.other().index()];
        Self { pairing, number: record.number, opponent, played, is_forfeit: record.ending != Ending::PlayedOut }
    }

    pub fn duel(&self, results: &Results, entrant: usize) -> Duel {
        let [own, opponent] = [entrant, self.opponent].map(|place| results.lineup.entrants[place].spec.clone());
        Duel { played: self.played.clone(), own, opponent, opponent_name: results.name(self.opponent).to_owned() }
    }
}

impl TeamRecord {
    /// It goes by the moves alone, and so tells nothing of any graph. `None` if the job was cancelled.
    pub async fn of(results: &Results, entrant: usize, job: &Job) -> Option<Self> {
        let (won, mut chosen): (Vec<TeamGame>, Vec<TeamGame>) =
            games(results, entrant).into_iter().partition(|game| game.played.is_won());
        let result = |game: &TeamGame| std::cmp::Reverse(game.played.outcome.place_for(game.played.seat));
        chosen.sort_by_key(result);
        // A third of the room is kept for wins.
        chosen.truncate(MOST_GAMES - won.len().min(MOST_GAMES / 3));
        chosen.extend(won.into_iter().take(MOST_GAMES - chosen.len()));
        job.announce(chosen.len() as u64);
        let mut games = Vec::new();
        for game in chosen {
            let story = Story::of(&results.setup.game, &game.played.moves, game.played.opening as usize, job).await?;
            games.push(ToldGame { takeaway: Takeaway::of(&game.played, &story), game, story });
            job.advance(1);
        }
        Some(Self { advice: advice(&games), games })
    }
}

/// The commonest of the mistakes that are easy to mend. Deep ones count only when there are no others.
fn advice(games: &[ToldGame]) -> Vec<Advice> {
    let mut advice: Vec<Advice> = Vec::new();
    for ToldGame { game, story, .. } in games {
        let mut kinds: Vec<MistakeKind> = story.mistakes_of(game.played.seat).filter_map(|it| it.mistake()).collect();
        kinds.sort();
        kinds.dedup();
        for kind in kinds {
            match advice.iter_mut().find(|known| known.kind == kind) {
                Some(known) => known.games += 1,
                None => advice.push(Advice { kind, games: 1 }),
            }
        }
    }
    advice.sort_by_key(|one| (one.kind >= MistakeKind::DoubleThreat, std::cmp::Reverse(one.games), one.kind));
    advice.truncate(MOST_ADVICE);
    advice
}

impl Advice {
    /// What happened, and what to try.
    pub fn in_words(self) -> [Text; 2] {
        let (seen, remedy) = match self.kind {
            MistakeKind::MissedWin => (text!("seen-missed-win"), text!("try-winning")),
            MistakeKind::NoBlock => (text!("seen-no-block"), text!("try-blocking")),
            MistakeKind::CellAbove | MistakeKind::HandedWin => (text!("seen-handed-win"), text!("try-checking")),
            MistakeKind::LeftBoxes => (text!("seen-left-boxes"), text!("try-taking")),
            MistakeKind::GaveBoxes => (text!("seen-gave-boxes"), text!("try-keeping")),
            MistakeKind::DoubleThreat => (text!("seen-trapped"), text!("try-seeing-traps")),
            MistakeKind::MissedTrap => (text!("seen-missed-trap"), text!("try-setting-traps")),
            MistakeKind::Deeper => (text!("seen-deeper"), text!("try-planning")),
        };
        [text!("seen-in-games", games = self.games, seen = seen), remedy]
    }

    /// The titles of the blocks that help, and that the tournament allows.
    pub fn blocks(self, results: &Results) -> Vec<String> {
        let remedies = self.kind.remedies_in(&results.setup.game);
        let blocks = remedies.into_iter().filter_map(|name| BlockLibrary::bundled().get(name));
        let of_folders = HouseRules { forbid: results.lineup.folder_forbid.clone(), ..HouseRules::default() };
        // Results of earlier releases lack their folder's rules, which forbid looking ahead in every new workshop.
        let rules = HouseRules::for_new_workshop(&results.setup.game).and(&of_folders).and(&results.setup.rules);
        blocks.filter(|block| rules.against(block).is_none()).map(|block| block.title()).collect()
    }
}
