//! Takes the Build screen's messages and keys, and keeps all that follows from the strategy up to date.

use std::sync::Arc;

use super::block_form;
use super::message::{Message, PART_FIELD, TAB_CONTENT, Tab};
use super::state::{Build, OpenList, Typing};
use super::strength::Tool;
use super::{lesson, outline};
use crate::arena::pins::Pinned;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::text::Text;
use crate::games::catalog::HouseRules;
use crate::studio::board::{BoardEvent, BoardState};
use crate::studio::editor::{Command, Edit};
use crate::studio::reply::{Effect, Focus, Reply};
use crate::studio::request::Request;
use crate::studio::running::TICK;
use crate::studio::shortcut::Shortcut;
use crate::studio::view::{Mood, Pointer};

/// A strategy that takes more steps than this is worked out as long work.
const INSTANT_STEPS: u64 = 100_000;

impl Build {
    /// Reads the files around the strategy again. It obeys the folder's house rules and `also`, but not in a lesson.
    pub fn refresh(&mut self, also: &HouseRules) -> Reply<Message> {
        let (rules, reply) = match HouseRules::of_folder(self.editor.folder()) {
            Ok(rules) => (rules, Reply::none()),
            Err(error) => (HouseRules::default(), Reply::tell(Mood::Bad, error)),
        };
        if !self.editor.is_gesturing() {
            self.editor.obey(if self.exercise.is_some() { HouseRules::default() } else { rules.and(also) });
        }
        reply.and(self.follow_strategy())
    }

    pub fn update(&mut self, message: Message) -> Reply<Message> {
        if matches!(
            message,
            Message::Pointer(Pointer::Down(..) | Pointer::Finished(_))
                | Message::Command(_)
                | Message::Edit(_)
                | Message::Add(_)
                | Message::Outline(_)
        ) {
            self.typing = None;
        }
        let selected_before = self.editor.selection().clone();
        let had_dialog = self.has_dialog();
        let shows_place = matches!(message, Message::ShowPlace(_));
        let trail_before = self.editor.trail().len();
        // The outline shows a block's settings itself.
        let stays_in_panel = self.outline.is_shown || (shows_place && self.strength.tool == Some(Tool::Worth));

        let mut reply = self.handle(message);

        let selection = self.editor.selection();
        if *selection != selected_before && !selection.is_empty() && !stays_in_panel {
            self.tab = Tab::Block;
            self.strength.tool = None;
        }
        if self.tab != Tab::Lost {
            self.return_to_stop();
        }
        if self.outline.is_shown && (shows_place || self.editor.trail().len() != trail_before) {
            reply = reply.and(self.focus_on_graph());
        }
        if had_dialog != self.has_dialog() {
            self.search.clear();
        }
        if let Some(notice) = self.editor.notice.take() {
            reply = reply.and(Reply::tell(Mood::Warning, notice));
        }
        reply.and(self.follow_strategy())
    }

    pub fn key(&mut self, shortcut: Shortcut) -> Reply<Message> {
        if let Some(message) = self.outline.message_for(shortcut, &self.editor) {
            return self.update(Message::Outline(message));
        }
        let message = match shortcut {
            Shortcut::Copy => return self.copy(),
            Shortcut::Cut => return self.copy().and(self.update(Message::Command(Command::Delete))),
            Shortcut::Inspect if self.outline.is_shown => return self.focus_on_graph().into(),
            Shortcut::Inspect => return self.update(Message::Tab(Tab::Block)).and(Focus::Group(TAB_CONTENT)),
            Shortcut::Breakpoint if let Some((id, _)) = self.editor.selected_node() => Message::Breakpoint(id.clone()),
            Shortcut::Step(stride) => Message::Stride(stride),
            Shortcut::Digit(digit) if digit > 0 => Message::Command(Command::WireFrom(digit - 1)),
            Shortcut::Edit(command) => Message::Command(command),
            _ => return Reply::none(),
        };
        if self.outline.is_shown || matches!(message, Message::Command(Command::Undo | Command::Redo)) {
            return self.update(message);
        }
        // From here on, Enter belongs to the canvas and not to the button last tabbed to.
        Reply::from(Focus::Clear).and(self.update(message))
    }

    fn focus_on_graph(&self) -> Focus {
        if self.outline.is_shown { outline::focus_on_selection(&self.editor) } else { Focus::Clear }
    }

    fn copy(&self) -> Reply<Message> {
        match self.editor.copy() {
            Some(clipping) => Effect::Copy(clipping).into(),
            None => Reply::none(),
        }
    }

    fn handle(&mut self, message: Message) -> Reply<Message> {
        match message {
            Message::Pointer(pointer) => {
                let blocks_before = self.editor.graph().nodes.len();
                self.editor.pointer(pointer);
                // The block that was searched for is placed, and the next is likely another.
                if self.editor.graph().nodes.len() > blocks_before {
                    self.search.clear();
                }
            }
            Message::Command(command) => {
                let parts_before = self.editor.document().parts.len();
                self.editor.command(command);
                if command == Command::Group && self.editor.document().parts.len() > parts_before {
                    return Focus::Field(PART_FIELD).into();
                }
            }
            Message::Edit(edit) => {
                self.open_list = None;
                self.editor.edit(edit);
            }
            Message::Typed { field, text, edit } => self.take_keystroke(field, text, edit),
            Message::DoneTyping if self.outline.is_shown => {}
            Message::DoneTyping => return Focus::Clear.into(),
            Message::Carry(block) => self.editor.carry(&block),
            Message::Add(block) => {
                if self.exercise.is_some() {
                    self.editor.aim_at_end_of_chain();
                }
                self.editor.add_block(&block);
                self.search.clear();
                return self.focus_on_graph().into();
            }
            Message::Search(search) => self.search = search,
            Message::Pasted(clipping) => self.editor.paste(&clipping.unwrap_or_default()),
            Message::Open(id) => self.editor.open_node(&id),
            Message::OpenPart(key) => self.editor.open_part(&key),
            Message::BackTo(length) => self.editor.go_back_to(length),
            Message::ShowPlace(place) => self.editor.show_place(&place),
            Message::ChooseFace => return Request::ChooseFace.into(),
            Message::Brush(brush) => self.brush = brush,
            Message::ChooseStrategy(node) => {
                self.open_list = Some(OpenList::Strategies { node, names: self.editor.usable_strategies() });
            }
            Message::ListChoices { node, parameter } => self.open_list = Some(OpenList::Choices { node, parameter }),
            Message::Outline(message) => return self.outline.update(message, &mut self.editor),

            Message::Tab(tab) => self.tab = tab,
            Message::Board(BoardEvent::Play(chosen)) if self.editor.game.market().is_some() => {
                return self.play_in_market(chosen);
            }
            Message::Market(message) => return self.update_market(message),
            Message::Board(event) => self.follow_board(event),
            Message::SetPosition(moves, explain) => self.set_position(moves, explain),
            Message::RandomPosition => {
                self.positions_rolled += 1;
                let moves = self.editor.game.rules.random_position(&mut Seed(self.positions_rolled).chance());
                self.set_position(moves, None);
            }
            Message::Compare(other) => self.probe.compared = other,
            Message::Stride(stride) => self.probe.stride(stride, &mut self.editor),
            Message::Breakpoint(id) => self.probe.toggle_breakpoint(&self.editor, &id),
            Message::Pin { should_play } => self.pin(should_play),
            Message::Evaluated(evaluation) => {
                self.slow_query.take_if(|query| *query == evaluation.query);
                if self.probe.query(&self.editor).as_ref() == Some(&evaluation.query) {
                    self.probe.adopt(Some(Arc::unwrap_or_clone(evaluation)));
                }
            }

            Message::MissedWin(subject, found) => self.missed_win.finish(&subject, found),
            Message::CloseMissedWin => self.missed_win.is_closed = true,
            Message::Lost(message) => return self.update_lost(message).map(Message::Lost),
            Message::Strength(message) => return self.strength.update(message, &self.editor).map(Message::Strength),
            Message::Lesson(message) => return self.update_lesson(message),
            Message::LeaveLesson => {
                self.exercise = None;
                return Request::Opened.into();
            }
            Message::ShowEverything => return Request::ShowEverything(true).into(),
            Message::OpenBlockForm(block) => self.open_block_form(block),
            Message::BlockForm(message) => return self.update_block_form(message),
            Message::CloseDialog => {
                self.put_block_form_aside();
                self.editor.insertion = None;
                self.outline.rewiring = None;
                self.market.is_choosing_rivals = false;
                if let Some(exercise) = &mut self.exercise {
                    exercise.victory = None;
                }
                self.open_list = None;
            }
            Message::Tick => {
                self.ticker.has_come();
                self.strength.history.take_reading();
            }
        }
        Reply::none()
    }

    fn take_keystroke(&mut self, field: String, text: String, mut edit: Result<Edit, Text>) {
        // Two keystrokes can come from one view, which then shows the second an old name.
        if let Ok(Edit::RenamePart { from, .. }) = &mut edit
            && let Some(part) = self.part_in_inspector()
        {
            part.clone_into(from);
        }
        let before = match self.typing.take() {
            Some(typing) if typing.field == field => typing.before,
            _ => self.editor.document().clone(),
        };
        let complaint = edit.and_then(|edit| self.editor.try_edit(edit)).err();
        if complaint.is_some() {
            self.editor.take_back_typing(&before);
        }
        self.typing = Some(Typing { field, text, complaint, before });
    }

    /// The sub-strategy that the selected block uses, or else the one that is open.
    fn part_in_inspector(&self) -> Option<&str> {
        match self.editor.selected_node() {
            Some((_, node)) => self.editor.library().get(&node.block)?.strategy_parameter()?.typed_in(node),
            None => self.editor.trail().last()?.part.as_deref(),
        }
    }

    fn follow_board(&mut self, event: BoardEvent) {
        self.board.follow(event);
        match event {
            BoardEvent::Play(played) => {
                self.set_position([&self.probe.moves[..], &[played]].concat(), None);
                self.board = BoardState::arriving();
            }
            BoardEvent::Explain { rated, compare: true } if self.probe.explained.is_some_and(|own| own != rated) => {
                self.probe.compared = Some(rated);
            }
            BoardEvent::Explain { rated, .. } => {
                let is_shown_already = self.probe.explained == Some(rated) && self.tab == Tab::Why;
                self.probe.explained = if is_shown_already { None } else { Some(rated) };
                self.probe.compared = None;
                self.probe.step = None;
                self.tab = Tab::Why;
            }
            BoardEvent::Pick(_) => {}
        }
    }

    fn pin(&mut self, should_play: bool) {
        if let Some(candidate) = self.probe.explained {
            let pinned =
                Pinned { game: self.editor.game.clone(), moves: self.probe.moves.clone(), candidate, should_play };
            self.editor.edit(Edit::AddPin(pinned.to_pin(self.editor.document())));
        }
        self.tab = Tab::Pins;
    }

    fn update_lesson(&mut self, message: lesson::Message) -> Reply<Message> {
        let showing = match &message {
            lesson::Message::Judged(_, assessment) => {
                self.close_lost_game();
                self.show_failed_try(assessment)
            }
            _ => Reply::none(),
        };
        let Some(exercise) = &mut self.exercise else { return Reply::none() };
        let evidence = match &message {
            lesson::Message::Judged(_, assessment) => assessment.evidence.clone(),
            _ => None,
        };
        let reply = exercise.update(message, &mut self.editor);
        // What the lesson says takes room from the canvas.
        self.editor.hold_view();
        if let Some((moves, mistake)) = evidence {
            self.set_position(moves, Some(mistake));
        }
        reply.map(Message::Lesson).and(showing)
    }

    fn update_block_form(&mut self, message: block_form::Message) -> Reply<Message> {
        let Some(form) = &mut self.block_form else { return Reply::none() };
        match message {
            block_form::Message::Name(name) => form.name = name,
            block_form::Message::Write(content) => form.content = content,
            block_form::Message::Discard => self.block_form = None,
            block_form::Message::Save => match form.save(&mut self.editor) {
                Ok(file) => {
                    self.block_form = None;
                    if let Some(file) = file {
                        return Request::BlockSaved(file).into();
                    }
                }
                Err(error) => form.complaint = Some(error.to_string()),
            },
        }
        Reply::none()
    }

    /// Begins whatever work the strategy now needs. It costs little if nothing has changed.
    fn follow_strategy(&mut self) -> Reply<Message> {
        let evaluating = self.evaluate();
        // In a step, it is for the opponent to show what is missing.
        let is_in_step = self.lesson().is_some_and(|lesson| lesson.step.is_some());
        let searching =
            if is_in_step { Reply::none() } else { self.missed_win.follow(&self.editor, Message::MissedWin) };
        // A lesson has its own test.
        let measuring = self.strength.follow(&self.editor, self.exercise.is_none()).map(Message::Strength);
        let is_testing = self.exercise.as_ref().is_some_and(|exercise| exercise.testing.is_some());
        let tick = self.ticker.next(is_testing || self.strength.is_busy(), TICK, Message::Tick);
        Reply::batch([evaluating, searching, measuring, tick, self.await_next_move().map(Message::Lost)])
    }

    /// Brings the board's scores up to date: at once if that is quick, else as long work.
    fn evaluate(&mut self) -> Reply<Message> {
        let Some(query) = self.probe.query(&self.editor) else {
            self.probe.adopt(None);
            return Reply::none();
        };
        let is_known = self.probe.evaluation.as_ref().is_some_and(|evaluation| evaluation.query == query);
        if is_known || self.slow_query.as_ref() == Some(&query) {
            return Reply::none();
        }
        let max_steps = self.editor.rules().max_steps;
        if let Some(quick) = query.evaluate_at_once(INSTANT_STEPS.min(max_steps))
            && (!quick.ran_out_of_steps || max_steps <= INSTANT_STEPS)
        {
            self.probe.adopt(Some(quick));
            return Reply::none();
        }
        if self.slow_query.is_some() {
            return Reply::none();
        }
        self.slow_query = Some(query.clone());
        Reply::work(&Job::default(), move |job| async move {
            Some(Message::Evaluated(Arc::new(query.evaluate(max_steps, &job).await?)))
        })
    }
}
