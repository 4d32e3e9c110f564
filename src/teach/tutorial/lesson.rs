//! Chooses a tutorial's pictures from a survey.

use std::collections::{BTreeMap, BTreeSet};

use super::booklet::{Booklet, Chapter, Panel};
use super::deed::{Action, Deed, Kind, distance};
use super::endings::{Ending, Finished, ending_of};
use super::forbidden::{Ban, bans};
use super::layout::Layout;
use super::plate::{Mark, Plate, marks_of};
use super::survey::{PATIENCE, Survey, peek, walk_to};
use super::words::Words;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::text::{Text, say, text};
use crate::engine::game::{Move, Seat};
use crate::games::catalog::AnyGame;

/// About so many positions have all their moves looked at, to find where a piece shows the most.
const POSITIONS: usize = 4000;
/// For the progress bar, which counts games.
const POSITIONS_IN_A_GAMES_TIME: usize = 10;

#[derive(Clone, Debug)]
pub struct Tutorial {
    pub game: AnyGame,
    pub chapters: Vec<(Text, Vec<Plate>)>,
    pub games: usize,
    /// Each kind of move and of ending that it has met, with how often.
    pub(super) kinds: Vec<(Kind, u64)>,
    pub(super) endings: Vec<(Ending, u64)>,
}

/// The clearest picture so far for each subject.
struct Gallery<K>(BTreeMap<K, (i64, Plate)>);

impl<K: Ord> Gallery<K> {
    fn offer(&mut self, subject: K, clarity: i64, plate: impl FnOnce() -> Plate) {
        if self.0.get(&subject).is_none_or(|(best, _)| clarity > *best) {
            self.0.insert(subject, (clarity, plate()));
        }
    }

    fn plates(&self, is_wanted: impl Fn(&K) -> bool) -> Vec<Plate> {
        self.0.iter().filter(|(subject, _)| is_wanted(subject)).map(|(_, (_, plate))| plate.clone()).collect()
    }
}

struct Author<'a> {
    survey: &'a Survey<'a>,
    words: Words<'a>,
    /// By the kind of piece, and whether it captures.
    moves: Gallery<(u8, bool)>,
    bans: Gallery<Ban>,
}

impl Tutorial {
    /// `None` if the job was cancelled.
    pub fn learn(game: &AnyGame, seed: Seed, job: &Job) -> Result<Option<Self>, Text> {
        let pieces = super::pieces_of(game)?;
        job.announce((POSITIONS / POSITIONS_IN_A_GAMES_TIME) as u64);
        let Some(survey) = Survey::of(pieces, seed, job) else { return Ok(None) };
        let words = Words { habits: &survey.habits, pieces };
        let mut author =
            Author { survey: &survey, words, moves: Gallery(BTreeMap::new()), bans: Gallery(BTreeMap::new()) };
        author.look_around(job);
        if job.is_cancelled() {
            return Ok(None);
        }
        let (mut ends, mut endings) = (Gallery(BTreeMap::new()), BTreeMap::new());
        for finished in &survey.games {
            let ending = ending_of(&survey.habits, finished);
            *endings.entry(ending).or_insert(0) += 1;
            let clarity = 1000 * i64::from(finished.outcome.winner() == Some(Seat::First))
                - finished.layout.pieces().count() as i64;
            ends.offer(ending, clarity, || author.ending(finished, ending));
        }
        let chapters = [
            (text!("chapter-start"), author.start()),
            (
                text!("chapter-moves"),
                [
                    author.singles(|action, _| matches!(action, Action::Placement(_))),
                    author.moves.plates(|(_, captures)| !captures),
                ]
                .concat(),
            ),
            (text!("chapter-captures"), author.moves.plates(|(_, captures)| *captures)),
            (text!("chapter-rare"), author.singles(is_rare)),
            (text!("chapter-bans"), author.bans.plates(|_| true)),
            (text!("chapter-wins"), ends.plates(|ending| !ending.is_draw())),
            (text!("chapter-draws"), ends.plates(|ending| ending.is_draw())),
        ];
        Ok(Some(Self {
            game: game.clone(),
            chapters: chapters.into_iter().filter(|(_, plates)| !plates.is_empty()).collect(),
            games: survey.games.len(),
            kinds: survey.habits.kinds.iter().map(|(kind, seen)| (*kind, seen.count)).collect(),
            endings: endings.into_iter().collect(),
        }))
    }

    pub fn plates(&self) -> impl Iterator<Item = &Plate> {
        self.chapters.iter().flat_map(|(_, plates)| plates)
    }

    pub fn coverage(&self) -> Text {
        text!(
            "tutorial-coverage",
            games = self.games,
            kinds = self.kinds.len(),
            endings = self.endings.len(),
            patience = PATIENCE
        )
    }

    pub fn booklet(&self) -> Booklet {
        let panel = |plate: &Plate| Panel::new(plate.picture(&self.game), plate.words());
        let chapter =
            |(title, plates): &(Text, Vec<Plate>)| Chapter::new(title.to_string(), plates.iter().map(panel).collect());
        Booklet {
            title: say!("how-to-play-game", game = self.game.title_with_scenario()),
            intro: match self.plates().flat_map(|plate| &plate.marks).any(|mark| matches!(mark, Mark::Faded(_))) {
                true => say!("tutorial-legend"),
                false => say!("tutorial-legend-placing"),
            },
            chapters: self.chapters.iter().map(chapter).collect(),
            foot: self.coverage().to_string(),
        }
    }
}

fn is_rare(action: Action, is_bound_to_row: bool) -> bool {
    match action {
        Action::Placement(_) => false,
        Action::Move(_) | Action::Jump(_) | Action::Capture(_) => is_bound_to_row,
        Action::CaptureInPassing(_) | Action::Promotion(_) | Action::Together(..) => true,
    }
}

impl Author<'_> {
    fn start(&self) -> Vec<Plate> {
        let has_pieces = Layout::of(&*self.survey.pieces.walk(), self.survey.pieces.size()).pieces().next().is_some();
        let caption = if has_pieces { text!("start-with-pieces") } else { text!("start-empty") };
        let turns = if self.survey.habits.kinds.keys().any(|kind| kind.keeps_turn) {
            text!("turns-mostly")
        } else {
            text!("turns-always")
        };
        let opening = self
            .survey
            .games
            .first()
            .map(|game| game.moves.iter().take(2).copied().collect::<Vec<_>>())
            .unwrap_or_default();
        vec![
            Plate { moves: Vec::new(), shown: Vec::new(), marks: Vec::new(), caption },
            self.last_move(&opening, turns),
        ]
    }

    /// The position before the last of the moves, with that one marked.
    fn last_move(&self, moves: &[Move], caption: Text) -> Plate {
        let (before, shown) = moves.split_at(moves.len().saturating_sub(1));
        let mut walk = walk_to(self.survey.pieces, before);
        let layout = Layout::of(&*walk, self.survey.pieces.size());
        let legal = walk.legal();
        let mut marks_for = |one: Move| marks_of(&peek(&mut *walk, &layout, one).0).collect::<Vec<_>>();
        let marks = shown.first().map(|last| marks_for(*last)).unwrap_or_default();
        // The choices of a promotion look the same.
        let twins =
            legal.into_iter().filter(|other| !shown.contains(other) && !marks.is_empty() && marks_for(*other) == marks);
        let shown = shown.iter().copied().chain(twins).collect();
        Plate { moves: before.to_vec(), shown, marks, caption }
    }

    /// Kinds that read the same, as all promotions do, share one picture.
    fn singles(&self, is_wanted: impl Fn(Action, bool) -> bool) -> Vec<Plate> {
        let (habits, mut plates) = (&self.survey.habits, Vec::<Plate>::new());
        for (kind, seen) in
            habits.kinds.iter().filter(|(kind, seen)| is_wanted(kind.action, habits.is_bound_to_row(kind.piece, seen)))
        {
            let caption = self.words.single(*kind, seen);
            if plates.iter().all(|plate| plate.caption != caption) {
                plates.push(self.last_move(&seen.example, caption));
            }
        }
        plates
    }

    fn ending(&self, game: &Finished, ending: Ending) -> Plate {
        Plate {
            moves: game.moves.clone(),
            shown: Vec::new(),
            marks: game.marks(&self.survey.habits, ending),
            caption: self.words.ending(ending),
        }
    }

    /// Goes through some of the games again, and looks at all of the first player's moves in some positions.
    fn look_around(&mut self, job: &Job) {
        let (survey, mut left) = (self.survey, POSITIONS);
        for game in survey.games.iter().take_while(|_| !job.is_cancelled()) {
            let mut walk = survey.pieces.walk();
            for (ply, played) in game.moves.iter().enumerate() {
                if walk.mover() == Seat::First && (ply / 2).is_multiple_of(1 + game.moves.len() / 60) {
                    let layout = Layout::of(&*walk, survey.pieces.size());
                    let legal: Vec<_> =
                        walk.legal().into_iter().map(|legal| (legal, peek(&mut *walk, &layout, legal))).collect();
                    self.consider(&game.moves[..ply], &layout, &legal);
                    let Some(still_left) = left.checked_sub(1) else { return };
                    left = still_left;
                    job.advance(left.is_multiple_of(POSITIONS_IN_A_GAMES_TIME).into());
                }
                walk.play(*played);
            }
        }
    }

    fn consider(&mut self, moves: &[Move], layout: &Layout, legal: &[(Move, (Deed, Option<Kind>))]) {
        let (habits, clutter) = (&self.survey.habits, layout.pieces().count() as i64);
        let captures = |kind: &Option<Kind>| {
            let kind = kind
                .filter(|kind| habits.kinds.get(kind).is_some_and(|seen| !habits.is_bound_to_row(kind.piece, seen)))?;
            matches!(kind.action, Action::Move(_) | Action::Jump(_) | Action::Capture(_))
                .then_some(matches!(kind.action, Action::Capture(_)))
        };
        for (piece, is_capture) in layout.pieces().flat_map(|piece| [(piece, false), (piece, true)]) {
            let own: Vec<_> = legal
                .iter()
                .filter(|(_, (deed, kind))| deed.lifted.first() == Some(&piece) && captures(kind) == Some(is_capture))
                .collect();
            let targets = || own.iter().map(|(_, (deed, _))| deed.landed[0].place);
            let heading = |to: (i8, i8)| {
                [to.0 - piece.place.0, to.1 - piece.place.1].map(|steps| steps * 2 / distance(piece.place, to))
            };
            let headings: BTreeSet<_> = targets().map(heading).collect();
            // Of several arrows along one line, the longest says all.
            let is_longest = |to| {
                targets().all(|other| {
                    heading(other) != heading(to) || distance(piece.place, other) <= distance(piece.place, to)
                })
            };
            let longest = || own.iter().filter(|(_, (deed, _))| is_longest(deed.landed[0].place));
            let shortest_arrow =
                longest().map(|(_, (deed, _))| distance(piece.place, deed.landed[0].place).min(3)).min().unwrap_or(0);
            if !own.is_empty() {
                let directions = if is_capture { headings.len().min(2) } else { headings.len() } as i64;
                self.moves.offer(
                    (piece.kind, is_capture),
                    1000 * directions + 20 * i64::from(shortest_arrow) - clutter,
                    || Plate {
                        moves: moves.to_vec(),
                        shown: own.iter().map(|(legal, _)| *legal).collect(),
                        marks: longest().flat_map(|(_, (deed, _))| marks_of(deed)).collect(),
                        caption: if is_capture {
                            self.words.capturing(piece.kind)
                        } else {
                            self.words.moving(piece.kind)
                        },
                    },
                );
            }
        }
        let deeds: Vec<Deed> = legal.iter().map(|(_, (deed, _))| deed.clone()).collect();
        for (ban, marks) in bans(habits, layout, &deeds) {
            let reach = marks
                .iter()
                .map(|mark| if let Mark::Attempt(from, to) = mark { distance(*from, *to) } else { 0 })
                .sum::<i8>();
            self.bans.offer(ban, -(clutter - 6).abs() - i64::from(reach), || Plate {
                moves: moves.to_vec(),
                shown: Vec::new(),
                marks,
                caption: self.words.ban(ban),
            });
        }
    }
}
