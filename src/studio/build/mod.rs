//! Build: the palette, the canvas, and beside them the board that shows what each edit does.

mod block_form;
mod canvas;
mod inspector;
mod lesson;
mod missed_win;
mod palette;
mod parameters;
mod side;
mod strength;
mod why;

use std::sync::Arc;
use std::time::Instant;

use iced::widget::{column, row};
use iced::{Element, Task, clipboard};

use crate::arena::pins::Pinned;
use crate::base::chance::Seed;
use crate::base::storage::Location;
use crate::base::text::Text;
use crate::engine::game::Move;
use crate::engine::strategy::declaration::Cell;
use crate::engine::strategy::{Document, Place, Source};
use crate::games::catalog::{AnyGame, HouseRules};
use crate::studio::editor::missed_win::MissedWin;
use crate::studio::editor::probe::{Evaluation, Probe, Question, Stride};
use crate::studio::editor::{Command, Edit, Editor, Pointer};
use crate::studio::reply::Reply;
use crate::studio::shortcut::Shortcut;
use crate::teach::lessons::Lesson;
use crate::window::old::background;
use crate::window::old::focus;
use crate::window::old::{BoardEvent, Dialog, Mood, rule_across, rule_down};
use block_form::BlockForm;
use lesson::Exercise;

/// A strategy that takes more steps than this is worked out in the background.
const INSTANT_STEPS: u64 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tab {
    Block,
    Why,
    Pins,
}

#[derive(Clone, Debug)]
pub enum Message {
    Pointer(Pointer),
    Command(Command),
    Edit(Edit),
    /// A keystroke in a field: which field, its text, and the edit that the text stands for.
    Typed(String, String, Result<Edit, Text>),
    DoneTyping,
    Carry(String),
    Add(String),
    Search(String),
    Pasted(Option<String>),
    Open(String),
    OpenPart(String),
    BackTo(usize),
    ShowPlace(Place),
    Brush(Option<Cell>),
    Tab(Tab),
    Board(BoardEvent),
    SetPosition(Vec<Move>, Option<Move>),
    RandomPosition,
    Compare(Option<Move>),
    Stride(Stride),
    Breakpoint(String),
    Pin(bool),
    Evaluated(Arc<Evaluation>),
    MissedWin(missed_win::Subject, Option<MissedWin>),
    CloseMissedWin,
    ChooseStrategy(String),
    Strength(strength::Message),
    Lesson(lesson::Message),
    BlockForm(block_form::Message),
    CloseDialog,
}

/// What is being typed in a field, which may not be valid yet.
struct Typing {
    field: String,
    text: String,
    complaint: Option<Text>,
    /// The document before the first keystroke.
    before: Arc<Document>,
}

pub struct Build {
    pub editor: Editor,
    probe: Probe,
    /// Only one slow evaluation runs at a time.
    is_evaluating: bool,
    tab: Tab,
    search: String,
    typing: Option<Typing>,
    brush: Option<Cell>,
    moved_at: Option<Instant>,
    positions_rolled: u64,
    strength: strength::Strength,
    watch: missed_win::Watch,
    exercise: Option<Exercise>,
    block_form: Option<BlockForm>,
    /// A form that was closed in passing, and comes back as it was.
    block_draft: Option<BlockForm>,
    /// The node whose sub-strategy is being chosen, and the names on offer.
    choosing_strategy: Option<(String, Vec<String>)>,
}

impl Build {
    pub fn new(source: &Source, folder: Location, game: &AnyGame) -> Self {
        Self {
            editor: Editor::open(source, folder, game),
            probe: Probe::default(),
            is_evaluating: false,
            tab: Tab::Block,
            search: String::new(),
            typing: None,
            brush: Some(Cell::Mine),
            moved_at: None,
            positions_rolled: 0,
            strength: strength::Strength::default(),
            watch: missed_win::Watch::default(),
            exercise: None,
            block_form: None,
            block_draft: None,
            choosing_strategy: None,
        }
    }

    /// The position on the board stays, if the game does.
    pub fn replace_document(&mut self, source: &Source, folder: Location, game: &AnyGame) {
        let before = std::mem::replace(self, Self::new(source, folder, game));
        self.editor.pointer(Pointer::Resized(before.editor.canvas_size()));
        if before.editor.game == self.editor.game {
            self.probe.set_position(before.probe.moves);
        }
    }

    pub fn change_game(&mut self, game: &AnyGame) {
        if std::mem::replace(&mut self.editor.game, game.clone()) != *game {
            (self.strength, self.watch) = Default::default();
            self.set_position(Vec::new(), None);
        }
    }

    pub fn set_position(&mut self, moves: Vec<Move>, explain: Option<Move>) {
        self.probe.set_position(moves);
        (self.probe.explained[0], self.moved_at, self.strength.tool) = (explain, None, None);
        self.tab = if explain.is_some() { Tab::Why } else { self.tab };
    }

    pub fn use_seed(&mut self, seed: Option<Seed>) {
        self.probe.seed = seed;
    }

    pub fn lesson(&self) -> Option<&Arc<Lesson>> {
        self.exercise.as_ref().map(|exercise| &exercise.lesson)
    }

    pub fn begin_lesson(&mut self, lesson: Arc<Lesson>) {
        self.set_position(Vec::new(), None);
        self.exercise = Some(Exercise::new(lesson));
    }

    pub fn is_solved_lesson(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| exercise.is_solved(self.editor.document()))
    }

    /// Reads the files around the strategy again. It obeys the folder's house rules and `also`, but not in a lesson.
    pub fn refresh(&mut self, also: &HouseRules) -> Reply<Message> {
        let rules = HouseRules::of_folder(self.editor.folder());
        if !self.editor.is_gesturing() {
            let rules = rules.clone().unwrap_or_default().and(also);
            self.editor.obey(if self.exercise.is_some() { HouseRules::default() } else { rules });
        }
        rules
            .err()
            .map_or_else(Reply::none, |error| Reply::tell(Mood::Bad, error))
            .and(self.evaluate())
            .and(self.look_for_missed_win())
            .and(self.measure())
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        let selected = self.editor.selection().clone();
        if matches!(
            message,
            Message::Pointer(Pointer::Down(..)) | Message::Command(_) | Message::Edit(_) | Message::Add(_)
        ) {
            self.typing = None;
        }
        let (had_dialog, stays_in_panel) = (
            self.has_dialog(),
            matches!(message, Message::ShowPlace(_)) && self.strength.tool == Some(strength::Tool::Worth),
        );
        let reply = self.handle(message);
        if *self.editor.selection() != selected && !self.editor.selection().is_empty() && !stays_in_panel {
            (self.tab, self.strength.tool) = (Tab::Block, None);
        }
        if had_dialog != self.has_dialog() {
            self.search.clear();
        }
        let refusal = self.editor.notice.take().map_or_else(Reply::none, |notice| Reply::tell(Mood::Warning, notice));
        reply.and(refusal).and(self.evaluate()).and(self.look_for_missed_win()).and(self.measure())
    }

    fn handle(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Pointer(pointer) => {
                let blocks = self.editor.graph().nodes.len();
                self.editor.pointer(pointer);
                // The block that was searched for is placed, and the next is likely another.
                if self.editor.graph().nodes.len() > blocks {
                    self.search.clear();
                }
            }
            Message::Command(command) => {
                let parts = self.editor.document().parts.len();
                self.editor.command(command);
                if command == Command::Group && self.editor.document().parts.len() > parts {
                    return focus::field(inspector::PART_FIELD).into();
                }
            }
            Message::DoneTyping => return focus::clear().into(),
            Message::Edit(edit) => {
                self.choosing_strategy = None;
                self.editor.edit(edit);
            }
            Message::Typed(field, text, edit) => {
                let so_far = self.typing.take().filter(|typing| typing.field == field);
                let before = so_far.map_or_else(|| self.editor.document().clone(), |typing| typing.before);
                let complaint = edit
                    .map_or_else(Some, |edit| (!self.editor.edit(edit)).then(|| self.editor.notice.take()).flatten());
                if complaint.is_some() {
                    self.editor.take_back_typing(&before);
                }
                self.typing = Some(Typing { field, text, complaint, before });
            }
            Message::Carry(block) => self.editor.carry(&block),
            Message::Add(block) => {
                self.editor.add_block(&block);
                self.search.clear();
                return focus::clear().into();
            }
            Message::Search(search) => self.search = search,
            Message::Pasted(clipping) => self.editor.paste(&clipping.unwrap_or_default()),
            Message::Open(id) => self.editor.open_node(&id),
            Message::OpenPart(key) => self.editor.open_part(&key),
            Message::BackTo(length) => self.editor.go_back_to(length),
            Message::ShowPlace(place) => self.editor.show_place(&place),
            Message::Brush(brush) => self.brush = brush,
            Message::Tab(tab) => self.tab = tab,
            Message::Board(event) => self.board_event(event),
            Message::SetPosition(moves, explain) => self.set_position(moves, explain),
            Message::RandomPosition => {
                self.positions_rolled += 1;
                self.set_position(
                    self.editor.game.rules.random_position(&mut Seed(self.positions_rolled).chance()),
                    None,
                );
            }
            Message::Compare(other) => self.probe.explained[1] = other,
            Message::Stride(stride) => self.probe.stride(stride, &mut self.editor),
            Message::Breakpoint(id) => self.probe.toggle_breakpoint(&self.editor, &id),
            Message::Pin(should_play) => {
                if let Some(candidate) = self.probe.explained[0] {
                    let pinned = Pinned {
                        game: self.editor.game.clone(),
                        moves: self.probe.moves.clone(),
                        candidate,
                        should_play,
                    };
                    self.editor.edit(Edit::AddPin(pinned.to_pin(self.editor.document())));
                }
                self.tab = Tab::Pins;
            }
            Message::Evaluated(evaluation) => {
                self.is_evaluating = false;
                if self.probe.question(&self.editor).as_ref() == Some(&evaluation.question) {
                    self.probe.adopt(Some(Arc::unwrap_or_clone(evaluation)));
                }
            }
            Message::MissedWin(subject, found) => self.watch.take(subject, found),
            Message::CloseMissedWin => self.watch.is_closed = true,
            Message::ChooseStrategy(node) => self.choosing_strategy = Some((node, self.editor.usable_strategies())),
            Message::Strength(message) => return self.strength_message(message),
            Message::Lesson(message) => return self.lesson_message(message),
            Message::BlockForm(message) => return self.block_form_message(message),
            Message::CloseDialog => {
                self.block_draft = self.block_form.take().or(self.block_draft.take());
                (self.editor.opening, self.choosing_strategy) = (None, None);
            }
        }
        Reply::none()
    }

    fn board_event(&mut self, event: BoardEvent) {
        match (event, self.probe.explained[0]) {
            (BoardEvent::Play(played), _) => {
                self.set_position([&self.probe.moves[..], &[played]].concat(), None);
                self.moved_at = Some(Instant::now());
            }
            (BoardEvent::Explain { rated, compare: true }, Some(first)) if rated != first => {
                self.probe.explained[1] = Some(rated)
            }
            (BoardEvent::Explain { rated, .. }, before) => {
                let is_same = before == Some(rated) && self.tab == Tab::Why;
                (self.probe.explained, self.probe.step, self.tab) =
                    ([(!is_same).then_some(rated), None], None, Tab::Why);
            }
        }
    }

    /// Brings the board's scores up to date: at once if that is quick, else in the background.
    fn evaluate(&mut self) -> Task<Message> {
        let question = self.probe.question(&self.editor);
        if question.as_ref() == self.probe.evaluation.as_ref().map(|evaluation| &evaluation.question) {
            return Task::none();
        }
        let max_steps = self.editor.rules().max_steps;
        let quick = question.map(|question: Question| question.answer(INSTANT_STEPS.min(max_steps)));
        match quick {
            Some(quick) if quick.ran_out_of_steps() && max_steps > INSTANT_STEPS => {
                let question = quick.question;
                let is_busy = std::mem::replace(&mut self.is_evaluating, true);
                if is_busy {
                    Task::none()
                } else {
                    background::work(move || Message::Evaluated(Arc::new(question.answer(max_steps))))
                }
            }
            quick => {
                self.probe.adopt(quick);
                Task::none()
            }
        }
    }

    pub fn key(&mut self, shortcut: Shortcut) -> Reply<Message> {
        let copy = self
            .editor
            .copy()
            .filter(|_| matches!(shortcut, Shortcut::Copy | Shortcut::Cut))
            .map_or_else(Task::none, clipboard::write);
        let selected = self.editor.selected_node().map(|(id, _)| id.clone());
        let message = match (shortcut, selected) {
            (Shortcut::Copy, _) => return copy.into(),
            (Shortcut::Cut, _) => return self.update(Message::Command(Command::Delete)).and(copy),
            (Shortcut::Paste, _) => return clipboard::read().map(Message::Pasted).into(),
            (Shortcut::Inspect, _) => {
                return self.update(Message::Tab(Tab::Block)).and(focus::after(side::PANEL_START));
            }
            (Shortcut::Breakpoint, Some(id)) => Message::Breakpoint(id),
            (Shortcut::Step(stride), _) => Message::Stride(stride),
            (Shortcut::Digit(digit), _) => Message::Command(Command::WireFrom(digit - 1)),
            (Shortcut::Edit(command), _) => Message::Command(command),
            _ => return Reply::none(),
        };
        // From here on, Enter belongs to the canvas and not to the button last tabbed to.
        Reply::from(focus::clear()).and(self.update(message))
    }

    pub fn has_dialog(&self) -> bool {
        self.editor.opening.is_some() || self.block_form.is_some() || self.choosing_strategy.is_some()
    }

    pub fn dialog(&self) -> Option<Dialog<'_, Message>> {
        match (&self.block_form, &self.choosing_strategy) {
            (Some(form), _) => Some(form.dialog()),
            (_, Some((node, names))) => Some(parameters::strategy_dialog(node, names)),
            _ => self.editor.opening.as_ref().map(|_| self.block_chooser()),
        }
    }

    /// `file_bar` is the shell's, and goes at the start of the toolbar.
    pub fn view<'a, M: 'a>(&'a self, file_bar: Element<'a, M>, wrap: fn(Message) -> M) -> Element<'a, M> {
        let toolbar = canvas::toolbar(file_bar, self.tools().map(wrap));
        let work = row![self.palette(), rule_down(), self.canvas()];
        row![
            column![toolbar, rule_across(), Element::from(work).map(wrap)],
            rule_down(),
            self.strength.tool.map_or_else(|| self.side(), |tool| self.strength_panel(tool)).map(wrap)
        ]
        .into()
    }
}
