//! What a lesson can demand of a game, and whether a game meets it.

use crate::arena::analysis::assessment::{Assessment, Rung, Tone};
use crate::base::number;
use crate::base::text::{Text, text};
use crate::games::catalog::AnyGame;
use crate::games::defined::bundled;
use crate::games::defined::definition::Rulebook;

/// One line of a goal. Shares are in per cent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Demand {
    /// As the lesson's game begins.
    Keep(Part),
    /// More than the board and the start tell it from every bundled game.
    New,
    MostDraws(u32),
    /// Either seat's share of the games that somebody wins.
    MostWins(u32),
    /// The stronger engine's share of the points, over the whole ladder.
    LeastThinking(u32),
    /// In plies, on average, as is the next.
    LeastLength(u32),
    MostLength(u32),
    /// Legal moves in a position, on average.
    LeastChoices(u32),
    AllRulesUsed,
    /// "Is it a good game?" has no complaint.
    NoDoubts,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Board,
    Start,
    Moves,
    Takes,
    Ends,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    pub is_met: bool,
    /// What was found, with the figure.
    pub words: Text,
}

impl Part {
    pub const WORDS: [(&str, Self); 5] = [
        ("board", Self::Board),
        ("start", Self::Start),
        ("moves", Self::Moves),
        ("takes", Self::Takes),
        ("ends", Self::Ends),
    ];

    fn word(self) -> &'static str {
        Self::WORDS[self as usize].0
    }

    fn is_same_in(self, one: &Rulebook, other: &Rulebook) -> bool {
        match self {
            Self::Board => one.board == other.board,
            Self::Start => one.start == other.start && one.left_empty == other.left_empty,
            Self::Moves => one.moves == other.moves && one.in_hand == other.in_hand && one.passing == other.passing,
            Self::Takes => one.takings == other.takings && one.forcing == other.forcing,
            Self::Ends => one.endings == other.endings && one.longest == other.longest,
        }
    }
}

impl Demand {
    pub fn needs_play(self) -> bool {
        !matches!(self, Self::Keep(_) | Self::New)
    }

    /// Between players who hardly think, nearly every game is even.
    pub fn needs_good_play(self) -> bool {
        matches!(self, Self::MostWins(_) | Self::LeastThinking(_) | Self::NoDoubts)
    }

    pub fn in_words(self) -> Text {
        match self {
            Self::Keep(part) => text!("demand-keep", part = part.word()),
            Self::New => text!("demand-new"),
            Self::MostDraws(most) => text!("demand-most-draws", most = most),
            Self::MostWins(most) => text!("demand-most-wins", most = most),
            Self::LeastThinking(least) => text!("demand-least-thinking", least = least),
            Self::LeastLength(least) => text!("demand-least-length", least = least),
            Self::MostLength(most) => text!("demand-most-length", most = most),
            Self::LeastChoices(least) => text!("demand-least-choices", least = least),
            Self::AllRulesUsed => text!("demand-all-rules"),
            Self::NoDoubts => text!("demand-no-doubts"),
        }
    }

    /// `rules` and `figures` are those of `game`. A figure is judged as it is shown.
    pub fn check(self, begun: &Rulebook, rules: &Rulebook, game: &AnyGame, figures: &Assessment) -> Finding {
        let games = &figures.games;
        let [length, choices] = [games.length.mean(), games.choices.mean()].map(|mean| (mean * 10.0).round() / 10.0);
        let found_length = || text!("found-length", length = number::show(length));
        let (is_met, words) = match self {
            Self::Keep(part) if part.is_same_in(begun, rules) => (true, self.in_words()),
            Self::Keep(part) => (false, text!("found-changed", part = part.word())),
            Self::New => match bundled_twin(rules) {
                Some(name) => (false, text!("found-known", name = name)),
                None => (true, self.in_words()),
            },
            Self::MostDraws(most) => {
                // Rounded up, so that a single draw is never 0%.
                let [_, drawn, _] = games.results;
                let share = (100 * drawn).div_ceil(games.count().max(1));
                (share <= most, text!("found-draws", drawn = drawn, games = games.count(), share = share))
            }
            Self::MostWins(most) => fairness(most, games.results),
            Self::LeastThinking(least) => thinking(least, &figures.ladder),
            Self::LeastLength(least) => (length >= least.into(), found_length()),
            Self::MostLength(most) => (length <= most.into(), found_length()),
            Self::LeastChoices(least) => {
                (choices >= least.into(), text!("found-choices", choices = number::show(choices)))
            }
            Self::AllRulesUsed => match figures.unused_in_words(game).into_iter().next() {
                Some(rule) => (false, text!("found-unused", rule = rule)),
                None => (true, self.in_words()),
            },
            Self::NoDoubts => match figures.verdict().into_iter().find(|(tone, _)| *tone == Tone::Doubt) {
                Some((_, doubt)) => (false, doubt),
                None => (true, self.in_words()),
            },
        };
        Finding { is_met, words }
    }
}

/// The name of a bundled game with the same rules, on whatever board.
fn bundled_twin(rules: &Rulebook) -> Option<Text> {
    let is_twin = |known: &Rulebook| {
        (&known.moves, &known.takings, &known.endings) == (&rules.moves, &rules.takings, &rules.endings)
            && (known.in_hand, known.forcing, known.passing) == (rules.in_hand, rules.forcing, rules.passing)
    };
    bundled::all().find(|(_, known)| is_twin(&known.rules))?.1.name.text()
}

fn fairness(most: u32, [first, _, second]: [u32; 3]) -> (bool, Text) {
    if first + second == 0 {
        return (false, text!("found-no-winner"));
    }
    let (seat, wins) = if first >= second { ("first", first) } else { ("second", second) };
    let share = percent(wins, first + second);
    (share <= most, text!("found-wins", seat = seat, share = share))
}

fn thinking(least: u32, ladder: &[Rung]) -> (bool, Text) {
    let games: u32 = ladder.iter().map(Rung::games).sum();
    if games == 0 {
        return (false, text!("found-too-large"));
    }
    let half_points = ladder.iter().map(|rung| 2 * rung.results[0] + rung.results[1]).sum();
    let share = percent(half_points, 2 * games);
    (share >= least, text!("found-thinking", share = share))
}

fn percent(part: u32, whole: u32) -> u32 {
    (100 * part + whole / 2) / whole
}
