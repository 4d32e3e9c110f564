//! The panel that says how good the strategy is: the meter, and the tools that dig deeper.

mod findings;
mod history;
mod knobs;
mod ladder;
mod versions;
mod view;

use std::collections::HashMap;
use std::sync::Arc;

use super::Build;
use crate::arena::analysis::Gauntlet;
use crate::arena::analysis::compare::{self, Comparison};
use crate::arena::analysis::disagreement::{self, Disagreements};
use crate::arena::analysis::grade::{self, Grade};
use crate::arena::analysis::knobs::{Sweep, Tuning, USUAL_STEPS, chosen, range, sweep, tune};
use crate::arena::analysis::prove::{self, Proof};
use crate::arena::analysis::review::{self, Review};
use crate::arena::analysis::worth::{self, Effect, Worth};
use crate::arena::tournament::Candidate;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::text;
use crate::engine::diagram::Verdict;
use crate::engine::game::{Move, Seat};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::Checked;
use crate::studio;
use crate::studio::reply::Reply;
use crate::studio::request::Request;
use crate::window::old::Mood;
use crate::window::old::background::{self, Running};
use history::History;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    Ladder,
    Versions,
    Beat,
    Grade,
    Coach,
    Worth,
    Knobs,
}

#[derive(Clone, Debug)]
pub enum Test {
    Compare(PlayerSpec),
    Prove(Seat),
    /// Of a game that the strategy loses from this seat.
    Review(Seat, Proof),
    Grade,
    Disagree,
    Worth,
    Sweep(String),
    Tune,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Compared(Comparison),
    Proved(Seat, Proof, Option<Review>),
    Graded(Grade),
    Disagreed(Disagreements),
    Weighed(Vec<Worth>, u64),
    Swept(Sweep),
    Tuned(Tuning),
}

#[derive(Clone, Debug)]
pub enum Message {
    /// `None` brings the board back.
    Show(Option<Tool>),
    Ask(Test),
    /// To the request with this number.
    Answered(u64, Result<Option<Answer>>),
    Cancel,
    Tick,
    VersionName(String),
    KeepVersion,
    PlayVersions,
    /// Opens a position, with a move explained if there is one.
    Look(Vec<Move>, Option<Move>),
}

struct Work {
    running: Running,
    tool: Tool,
    /// The fingerprint of the strategy that it is about.
    subject: Seed,
}

#[derive(Default)]
pub struct Strength {
    pub tool: Option<Tool>,
    /// The one to come back to.
    last_tool: Option<Tool>,
    history: History,
    work: Option<Work>,
    requests: u64,
    /// Each with the fingerprint of the strategy that it is about.
    answers: HashMap<Tool, (Seed, Answer)>,
    ticker: background::Ticker,
    versions: Vec<Candidate>,
    version_name: String,
}

fn wrap(message: Message) -> super::Message {
    super::Message::Strength(message)
}

impl Test {
    fn answer(self, strategy: &Arc<Checked>, gauntlet: &Gauntlet, job: &Job) -> Result<Option<Answer>> {
        let (game, own) = (gauntlet.game.clone(), PlayerSpec::Graph(strategy.clone()));
        Ok(match self {
            Self::Compare(other) => {
                crate::base::job::finish(compare::compare(&compare::usual_setup(&game, Seed(0)), [own, other], job))?
                    .map(Answer::Compared)
            }
            Self::Prove(seat) => {
                crate::base::job::finish(prove::prove(&game, strategy, seat, prove::usual_budget(strategy), job))?
                    .map(|proof| Answer::Proved(seat, proof, None))
            }
            Self::Review(seat, proof) => {
                let Proof::CanLose { moves, .. } = &proof else { return Ok(None) };
                crate::base::job::finish(review::review(&game, moves, job))?
                    .map(|review| Answer::Proved(seat, proof, Some(review)))
            }
            Self::Grade => crate::base::job::finish(grade::grade(&game, &own, Seed(0), job))?.map(Answer::Graded),
            Self::Disagree => {
                crate::base::job::finish(disagreement::find(&game, &own, Seed(0), job))?.map(Answer::Disagreed)
            }
            Self::Worth => crate::base::job::finish(worth::weigh(strategy, gauntlet, job))?
                .map(|worths| Answer::Weighed(worths, gauntlet.games())),
            Self::Sweep(name) => crate::base::job::finish(sweep(
                strategy,
                &chosen(strategy.document(), &[name])?[0],
                USUAL_STEPS,
                gauntlet,
                job,
            ))?
            .map(Answer::Swept),
            Self::Tune => crate::base::job::finish(tune(strategy, &chosen(strategy.document(), &[])?, gauntlet, job))?
                .map(Answer::Tuned),
        })
    }
}

impl Build {
    /// Changes with all that can change how the strategy plays.
    fn subject(&self) -> Option<Seed> {
        Some(self.editor.report().checked.as_ref()?.fingerprint().with_text(&self.editor.game.full_name()))
    }

    /// What a tool's answer depends on.
    fn subject_of(&self, tool: Tool) -> Option<Seed> {
        let limits =
            self.editor.document().knobs.values().filter(|_| tool == Tool::Knobs).flat_map(|knob| range(*knob));
        Some(limits.fold(self.subject()?, |print, limit| print.with(limit.to_bits())))
    }

    /// Call it after every change. A lesson has its own test.
    pub(super) fn measure(&mut self) -> Reply<super::Message> {
        let subject = self.subject().filter(|_| self.exercise.is_none());
        self.strength.history.follow(subject, &self.editor);
        if self.strength.work.as_ref().is_some_and(|work| Some(work.subject) != self.subject_of(work.tool)) {
            self.strength.work = None;
        }
        let is_busy = self.strength.history.is_measuring() || self.strength.work.is_some();
        self.strength.ticker.next(is_busy, background::TICK, wrap(Message::Tick)).into()
    }

    /// Unless the strategy has changed since.
    fn answer(&self, tool: Tool) -> Option<&Answer> {
        self.strength
            .answers
            .get(&tool)
            .filter(|(subject, _)| Some(*subject) == self.subject_of(tool))
            .map(|(_, answer)| answer)
    }

    /// What the blocks on the canvas are worth.
    pub(super) fn verdicts(&self) -> HashMap<String, Verdict> {
        let Some(Answer::Weighed(worths, _)) =
            self.answer(Tool::Worth).filter(|_| self.strength.last_tool == Some(Tool::Worth))
        else {
            return HashMap::new();
        };
        let part = self.editor.trail().last().and_then(|view| view.part.as_ref());
        let verdict = |effect: Effect| match effect {
            Effect::Adds(gain) => Verdict {
                words: crate::base::text::say!("worth-tag", gain = gain.signed()),
                is_good: gain.is_clear().then_some(gain.value > 0.0),
            },
            idle => Verdict { words: idle.in_words(), is_good: None },
        };
        let here = worths.iter().filter(|worth| worth.part.as_ref() == part && !self.editor.is_read_only());
        here.map(|worth| (worth.node.clone(), verdict(worth.effect))).collect()
    }

    pub(super) fn strength_message(&mut self, message: Message) -> Reply<super::Message> {
        match message {
            Message::Show(tool) => {
                (self.strength.tool, self.strength.last_tool) = (tool, tool.or(self.strength.last_tool));
                self.read_versions();
            }
            Message::Ask(request) => return self.ask(request),
            Message::Answered(number, answer) => {
                let Some(Work { tool, subject, .. }) = self.strength.work.take_if(|_| number == self.strength.requests)
                else {
                    return Reply::none();
                };
                match answer {
                    Ok(answer) => self.strength.answers.extend(answer.map(|answer| (tool, (subject, answer)))),
                    Err(error) => return Reply::tell(Mood::Bad, error),
                }
                // A game that was forfeited has no end to work back from.
                let game = self.editor.game.clone();
                if let Some(Answer::Proved(seat, proof @ Proof::CanLose { moves, .. }, None)) = self.answer(tool)
                    && game.oracle.is_some()
                    && game.rules.position(moves).outcome.is_some()
                {
                    return self.ask(Test::Review(*seat, proof.clone()));
                }
            }
            Message::Cancel => self.strength.work = None,
            Message::Tick => {
                self.strength.ticker.has_come();
                self.strength.history.take_reading();
            }
            Message::VersionName(name) => self.strength.version_name = name,
            Message::KeepVersion => {
                return self.keep_version().map_or_else(|error| Reply::tell(Mood::Warning, error), |()| Reply::none());
            }
            Message::PlayVersions => {
                let print =
                    |spec: &PlayerSpec| Some(spec.checked()?.fingerprint().with_text(&self.editor.game.full_name()));
                let is_kept = self
                    .strength
                    .versions
                    .iter()
                    .any(|version| version.spec.as_ref().ok().and_then(print) == self.subject());
                return match if is_kept || self.subject().is_none() { Ok(()) } else { self.keep_version() } {
                    Ok(()) => Request::RunTournament(studio::versions::folder(&self.editor)).into(),
                    Err(error) => Reply::tell(Mood::Warning, error),
                };
            }
            Message::Look(moves, explain) => self.set_position(moves, explain),
        }
        Reply::none()
    }

    fn keep_version(&mut self) -> Result<()> {
        studio::versions::keep(&studio::versions::folder(&self.editor), &self.editor.source(), &self.version_name())?;
        self.strength.version_name.clear();
        self.read_versions();
        Ok(())
    }

    fn read_versions(&mut self) {
        if self.strength.tool == Some(Tool::Versions) {
            self.strength.versions = studio::versions::all(&studio::versions::folder(&self.editor), &self.editor.game);
        }
    }

    fn ask(&mut self, request: Test) -> Reply<super::Message> {
        let tool = match request {
            Test::Compare(_) => Tool::Versions,
            Test::Prove(_) | Test::Review(..) => Tool::Beat,
            Test::Grade => Tool::Grade,
            Test::Disagree => Tool::Coach,
            Test::Worth => Tool::Worth,
            Test::Sweep(_) | Test::Tune => Tool::Knobs,
        };
        let (Some(strategy), Some(subject)) = (self.editor.report().checked.clone(), self.subject_of(tool)) else {
            return Reply::tell(Mood::Warning, text!("why-needs-strategy"));
        };
        if !matches!(request, Test::Review(..)) {
            self.strength.answers.remove(&tool);
        }
        self.strength.requests += 1;
        let gauntlet = Gauntlet::usual(&self.editor.game, &PlayerSpec::Graph(strategy.clone()));
        let (job, number) = (
            self.strength.work.insert(Work { running: Running::default(), tool, subject }).running.0.clone(),
            self.strength.requests,
        );
        background::work(move || wrap(Message::Answered(number, request.answer(&strategy, &gauntlet, &job)))).into()
    }
}
