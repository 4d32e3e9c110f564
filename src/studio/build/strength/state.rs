//! Which strength tool is shown, the analysis under way, and the results that still hold.

use std::collections::HashMap;

use super::analysis::{Analysis, AnalysisResult, Tool};
use super::history::{self, History};
use crate::arena::analysis::Unit;
use crate::arena::analysis::knobs::range;
use crate::arena::analysis::lost_game::PlayedGame;
use crate::arena::analysis::worth::Contribution;
use crate::arena::tournament::Candidate;
use crate::base::chance::Seed;
use crate::base::problem::Result;
use crate::base::text::{say, text};
use crate::engine::diagram::Verdict;
use crate::engine::strategy::check::Checked;
use crate::games::catalog::AnyGame;
use crate::studio::editor::Editor;
use crate::studio::reply::Reply;
use crate::studio::request::{Intent, Request};
use crate::studio::running::Running;
use crate::studio::versions;
use crate::studio::view::Mood;

#[derive(Clone, Debug)]
pub enum Message {
    /// `None` brings the board back.
    Show(Option<Tool>),
    Run(Analysis),
    /// The analysis with this number has ended.
    Finished(u64, Result<Option<AnalysisResult>>),
    Cancel,
    History(history::Message),
    VersionName(String),
    KeepVersion,
    PlayVersions,
}

struct RunningAnalysis {
    number: u64,
    tool: Tool,
    /// See [`fingerprint_for`].
    fingerprint: Seed,
    running: Running,
}

#[derive(Default)]
pub struct Strength {
    pub tool: Option<Tool>,
    /// The one to come back to.
    pub last_tool: Option<Tool>,
    pub history: History,
    analysis: Option<RunningAnalysis>,
    analyses_begun: u64,
    /// Each with the fingerprint of what it is about.
    results: HashMap<Tool, (Seed, AnalysisResult)>,
    /// Those in the strategy's folder of versions.
    pub kept_versions: Vec<Candidate>,
    pub typed_version_name: String,
}

/// Changes with all that can change how a strategy plays in the editor's game.
fn fingerprint_of(strategy: &Checked, editor: &Editor) -> Seed {
    strategy.fingerprint().with_text(&editor.game.full_name())
}

fn fingerprint(editor: &Editor) -> Option<Seed> {
    Some(fingerprint_of(editor.report().checked.as_ref()?, editor))
}

/// Changes with all that a tool's result depends on.
fn fingerprint_for(tool: Tool, editor: &Editor) -> Option<Seed> {
    let mut fingerprint = fingerprint(editor)?;
    if tool == Tool::Knobs {
        for limit in editor.document().knobs.values().flat_map(|knob| range(*knob)) {
            fingerprint = fingerprint.with(limit.to_bits());
        }
    }
    Some(fingerprint)
}

/// At the strategy's last choice, so that the picture shows all the rounds before it.
fn open_game(game: &AnyGame, played: &PlayedGame, profit: f64) -> Reply<Message> {
    let last_ply = game.rules.movers(&played.moves).iter().rposition(|mover| *mover == played.seat);
    let (moves, rest) = played.moves.split_at(last_ply.unwrap_or(played.moves.len()));
    let explain = rest.first().map(|chosen| game.rules.without_luck(*chosen));
    let inspect = Intent::Inspect { source: None, game: game.clone(), moves: moves.to_vec(), explain, from: None };
    let words = text!("poorest-game", firm = game.seat_in_words(played.seat), profit = Unit::Profit.show(profit, game));
    Reply::from(Request::Do(inspect)).and(Reply::tell(Mood::Tip, words))
}

impl Strength {
    /// Call it after every change. It ends an analysis of an earlier strategy.
    pub fn follow(&mut self, editor: &Editor, is_meter_on: bool) -> Reply<Message> {
        self.analysis.take_if(|analysis| Some(analysis.fingerprint) != fingerprint_for(analysis.tool, editor));
        let measured = if is_meter_on { fingerprint(editor) } else { None };
        self.history.follow(measured, editor).map(Message::History)
    }

    pub fn is_busy(&self) -> bool {
        self.history.share_measured().is_some() || self.analysis.is_some()
    }

    pub fn running_for(&self, tool: Tool) -> Option<&Running> {
        let analysis = self.analysis.as_ref()?;
        (analysis.tool == tool).then_some(&analysis.running)
    }

    /// Unless the strategy has changed since.
    pub fn result(&self, tool: Tool, editor: &Editor) -> Option<&AnalysisResult> {
        let (fingerprint, result) = self.results.get(&tool)?;
        (Some(*fingerprint) == fingerprint_for(tool, editor)).then_some(result)
    }

    /// What the nodes on the canvas are worth, while that is the last tool chosen.
    pub fn worth_of_nodes(&self, editor: &Editor) -> HashMap<String, Verdict> {
        let mut verdicts = HashMap::new();
        if self.last_tool != Some(Tool::Worth) {
            return verdicts;
        }
        let Some(AnalysisResult::Worth { blocks, .. }) = self.result(Tool::Worth, editor) else { return verdicts };
        for worth in blocks.iter().filter(|worth| editor.shows_own(worth.part.as_deref())) {
            let verdict = match worth.effect {
                Contribution::Adds(gain) => Verdict {
                    words: say!("worth-tag", gain = gain.change_in_words(&editor.game)),
                    is_good: gain.is_clear().then_some(gain.value > 0.0),
                },
                idle => Verdict { words: idle.in_words(&editor.game), is_good: None },
            };
            verdicts.insert(worth.node.clone(), verdict);
        }
        verdicts
    }

    /// As typed, or else the strategy's name with the next number.
    pub fn version_name(&self, editor: &Editor) -> String {
        if !self.typed_version_name.trim().is_empty() {
            return self.typed_version_name.clone();
        }
        let taken: Vec<String> =
            self.kept_versions.iter().flat_map(|kept| &kept.spec).map(|spec| spec.name()).collect();
        let mut numbered = (1_u32..).map(|number| format!("{} {number}", editor.document().name));
        numbered.find(|name| !taken.contains(name)).unwrap_or_default()
    }

    pub fn update(&mut self, message: Message, editor: &Editor) -> Reply<Message> {
        match message {
            Message::Show(tool) => {
                self.tool = tool;
                self.last_tool = tool.or(self.last_tool);
                self.read_versions(editor);
            }
            Message::Run(analysis) => {
                self.results.remove(&analysis.tool());
                return self.begin(analysis, editor);
            }
            Message::Finished(number, result) => return self.finish(number, result, &editor.game),
            Message::Cancel => self.analysis = None,
            Message::History(message) => self.history.update(message),
            Message::VersionName(name) => self.typed_version_name = name,
            Message::KeepVersion => {
                if let Err(error) = self.keep_version(editor) {
                    return Reply::tell(Mood::Warning, error);
                }
            }
            Message::PlayVersions => {
                if self.is_new_version(editor)
                    && let Err(error) = self.keep_version(editor)
                {
                    return Reply::tell(Mood::Warning, error);
                }
                return Request::RunTournament(versions::folder(editor)).into();
            }
        }
        Reply::none()
    }

    fn begin(&mut self, analysis: Analysis, editor: &Editor) -> Reply<Message> {
        let tool = analysis.tool();
        let (Some(strategy), Some(fingerprint)) = (editor.report().checked.clone(), fingerprint_for(tool, editor))
        else {
            return Reply::tell(Mood::Warning, text!("why-needs-strategy"));
        };
        self.analyses_begun += 1;
        let number = self.analyses_begun;
        let game = editor.game.clone();
        let begun = self.analysis.insert(RunningAnalysis { number, tool, fingerprint, running: Running::default() });
        Reply::work(&begun.running.job, move |job| async move {
            let result = analysis.run(&strategy, &game, &job).await;
            (!job.is_cancelled()).then_some(Message::Finished(number, result))
        })
    }

    fn finish(&mut self, number: u64, result: Result<Option<AnalysisResult>>, game: &AnyGame) -> Reply<Message> {
        let Some(analysis) = self.analysis.take_if(|analysis| analysis.number == number) else { return Reply::none() };
        let result = match result {
            Ok(Some(AnalysisResult::PoorestGame { played, profit })) => return open_game(game, &played, profit),
            Ok(Some(result)) => result,
            Ok(None) => return Reply::none(),
            Err(error) => return Reply::tell(Mood::Bad, error),
        };
        self.results.insert(analysis.tool, (analysis.fingerprint, result));
        Reply::none()
    }

    /// Whether the editor's strategy can play, and plays unlike every version that is kept.
    fn is_new_version(&self, editor: &Editor) -> bool {
        let Some(own) = fingerprint(editor) else { return false };
        let mut kept = self.kept_versions.iter().flat_map(|kept| &kept.spec).filter_map(|spec| spec.checked());
        kept.all(|strategy| fingerprint_of(strategy, editor) != own)
    }

    fn keep_version(&mut self, editor: &Editor) -> Result<()> {
        versions::keep(&versions::folder(editor), &editor.source(), &self.version_name(editor))?;
        self.typed_version_name.clear();
        self.read_versions(editor);
        Ok(())
    }

    fn read_versions(&mut self, editor: &Editor) {
        if self.tool == Some(Tool::Versions) {
            self.kept_versions = versions::all(&versions::folder(editor), &editor.game);
        }
    }
}
