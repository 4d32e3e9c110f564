//! What a block's code sees and does. Only the blocks that steer the run are the interpreter's own.

use std::cmp::Ordering;

use crate::base::chance::Chance;
use crate::base::text::Text;
use crate::engine::game::{Batch, Bits, Game, Move, Seat};
use crate::engine::strategy::declaration::{Arguments, MOST_ANSWERS};

/// The passes of `for-each-direction`, in order.
pub const DIRECTIONS: [&str; 7] = ["west", "east", "south", "south-west", "south-east", "north-west", "north-east"];

/// For each exit, the places of a batch's moves that leave by it.
pub type Exits = [Bits; MOST_ANSWERS];
/// What each exit adds to the score. It is too little to make any score overflow.
pub type Points = [f64; MOST_ANSWERS];
/// A score for each place of a [`Batch`].
pub type Scores = [f64; Batch::SIZE];
/// Makes the code of a declared block, if this maker knows the name.
pub type BlockMaker<G> = fn(name: &str, arguments: &Arguments) -> Option<Box<dyn Block<G>>>;

/// All that a loop restores before each pass.
pub struct Cursor<G: Game> {
    /// The run's own copy of the position.
    pub state: G::State,
    pub current: Move,
    /// A place in [`DIRECTIONS`], inside `for-each-direction`.
    pub direction: Option<u8>,
    /// The move that led to this position, real or imagined.
    pub last: Option<Move>,
    /// Where the walker keeps the cursor from before the last mock throw-in.
    pub(super) before_mock: Option<u32>,
}

impl<G: Game> Clone for Cursor<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for Cursor<G> {}

/// All that carries on through loops.
pub struct Run<'a> {
    pub score: f64,
    /// The numbers A to D.
    pub memory: [f64; 4],
    pub chance: &'a mut Chance,
    /// A stack to list moves on. Whoever pushes, pops.
    pub moves: &'a mut Vec<Move>,
    pub(super) steps_left: u64,
}

impl Run<'_> {
    #[inline]
    pub fn spend(&mut self, steps: u64) -> Result<(), Stop> {
        self.steps_left = self.steps_left.checked_sub(steps).ok_or(Stop::OutOfSteps)?;
        Ok(())
    }
}

/// Why a run ends before its wires do.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Veto,
    OutOfSteps,
    Failed(Box<Text>),
}

pub trait Block<G: Game>: Send + Sync {
    /// Does the block's work for the current move, and returns its exit's place in the declaration.
    fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop>;

    /// False if it draws on chance, uses the memory, takes further steps or can stop the run.
    /// A program with such a block is always walked.
    fn is_simple(&self) -> bool {
        true
    }

    /// Does the same for several legal moves of one position. Override it where that is faster.
    fn run_all(&self, game: &G, at: &Cursor<G>, batch: Batch, scores: &mut Scores, run: &mut Run<'_>) -> Exits {
        let mut exits = Exits::default();
        for place in batch.places {
            run.score = scores[place];
            if let Ok(exit) = self.run(game, &Cursor { current: batch.move_at(place), ..*at }, run) {
                exits[exit].0 |= 1 << place;
            }
            scores[place] = run.score;
        }
        exits
    }

    /// Runs the block for several moves, and adds to each the points of the exit that it takes.
    fn tally(&self, game: &G, at: &Cursor<G>, batch: Batch, points: &Points, scores: &mut Scores, run: &mut Run<'_>) {
        for (leaving, points) in self.run_all(game, at, batch, scores, run).into_iter().zip(points) {
            for place in leaving {
                scores[place] += points;
            }
        }
    }

    /// [`Block::tally`] in each direction in turn. Override it where that is faster.
    fn tally_around(
        &self,
        game: &G,
        at: &Cursor<G>,
        batch: Batch,
        points: &Points,
        scores: &mut Scores,
        run: &mut Run<'_>,
    ) {
        for direction in 0..DIRECTIONS.len() as u8 {
            self.tally(game, &Cursor { direction: Some(direction), ..*at }, batch, points, scores, run);
        }
    }
}

/// A block that leaves by its first exit for yes and its second for no.
pub fn question<G: Game>(holds: impl Fn(&G, &Cursor<G>) -> bool + Send + Sync + 'static) -> Box<dyn Block<G>> {
    struct Question<F>(F);

    impl<G: Game, F: Fn(&G, &Cursor<G>) -> bool + Send + Sync> Block<G> for Question<F> {
        #[inline]
        fn run(&self, game: &G, at: &Cursor<G>, _: &mut Run<'_>) -> Result<usize, Stop> {
            Ok(yes_or_no(self.0(game, at)))
        }
    }

    Box::new(Question(holds))
}

/// A block whose exit depends on the position alone, so that one answer serves all moves.
pub fn about_position<G: Game>(exit: impl Fn(&G, &G::State) -> usize + Send + Sync + 'static) -> Box<dyn Block<G>> {
    struct AboutPosition<F>(F);
    impl<G: Game, F: Fn(&G, &G::State) -> usize + Send + Sync> Block<G> for AboutPosition<F> {
        fn run(&self, game: &G, at: &Cursor<G>, _: &mut Run<'_>) -> Result<usize, Stop> {
            Ok(self.0(game, &at.state))
        }

        fn run_all(&self, game: &G, at: &Cursor<G>, batch: Batch, _: &mut Scores, _: &mut Run<'_>) -> Exits {
            let mut exits = Exits::default();
            exits[self.0(game, &at.state)] = batch.places;
            exits
        }
    }
    Box::new(AboutPosition(exit))
}

/// The exit of a block that has `yes` and then `no`.
#[inline]
pub fn yes_or_no(holds: bool) -> usize {
    usize::from(!holds)
}

/// The same for several moves, of which those in `yes` say yes.
#[inline]
pub fn split(batch: Batch, yes: Bits) -> Exits {
    [yes, Bits(batch.places.0 ^ yes.0), Bits(0), Bits(0)]
}

/// A block that adds points and has one exit.
pub fn scoring<G: Game>(points: impl Fn(&G, &Cursor<G>) -> f64 + Send + Sync + 'static) -> Box<dyn Block<G>> {
    struct Scoring<F>(F);

    impl<G: Game, F: Fn(&G, &Cursor<G>) -> f64 + Send + Sync> Block<G> for Scoring<F> {
        #[inline]
        fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
            let points = self.0(game, at);
            if points != 0.0 {
                Change::Add(points).apply(&mut run.score);
            }
            Ok(0)
        }
    }

    Box::new(Scoring(points))
}

/// A block that says yes to an amount above 0, and adds points for each unit of it.
pub fn measuring<G: Game>(points: f64, amount: fn(&G, &Cursor<G>) -> f64) -> Box<dyn Block<G>> {
    struct Measure<G: Game> {
        points: f64,
        amount: fn(&G, &Cursor<G>) -> f64,
    }

    impl<G: Game> Block<G> for Measure<G> {
        fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
            let amount = (self.amount)(game, at);
            if amount > 0.0 {
                Change::Add(self.points * amount).apply(&mut run.score);
            }
            Ok(yes_or_no(amount > 0.0))
        }
    }

    Box::new(Measure { points, amount })
}

/// The `is` parameter.
pub fn comparison(arguments: &Arguments) -> fn(Ordering) -> bool {
    match arguments.word("is") {
        "above" => Ordering::is_gt,
        "at-least" => Ordering::is_ge,
        "at-most" => Ordering::is_le,
        "below" => Ordering::is_lt,
        _ => Ordering::is_eq,
    }
}

/// The `who` parameter. Me is whoever is to move in the run's copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Who {
    Me,
    Opponent,
}

impl Who {
    pub fn of(arguments: &Arguments) -> Self {
        if arguments.word("who") == "opponent" { Self::Opponent } else { Self::Me }
    }

    #[inline]
    pub fn seat<G: Game>(self, game: &G, state: &G::State) -> Seat {
        let mover = game.mover(state);
        if self == Self::Me { mover } else { mover.other() }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Change {
    Add(f64),
    Set(f64),
    Multiply(f64),
}

impl Change {
    /// Leaves the score as it is, and returns false, if the result would not be finite.
    #[inline]
    pub fn apply(self, score: &mut f64) -> bool {
        let result = match self {
            Self::Add(value) => *score + value,
            Self::Set(value) => value,
            Self::Multiply(value) => *score * value,
        };
        if result.is_finite() {
            *score = result;
        }
        result.is_finite()
    }
}
