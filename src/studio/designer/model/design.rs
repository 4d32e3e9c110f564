//! A definition while it is worked on: its earlier states, and the game or the faults that come of it.

use super::edit::Edit;
use crate::base::name;
use crate::base::text::{Language, say};
use crate::games::catalog::{self, AnyGame};
use crate::games::defined::definition::{Definition, Fault, Rulebook, Words};

/// Older ones cannot be undone.
const MOST_STEPS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Caption {
    Name,
    About,
}

pub struct Design {
    /// Its words are as they were typed.
    typed: Definition,
    earlier: Vec<Definition>,
    undone: Vec<Definition>,
    /// Letters that are typed in a row are one step.
    typing: Option<Caption>,
    game: Result<AnyGame, Vec<Fault>>,
}

impl Design {
    pub fn new(typed: Definition) -> Self {
        Self { game: compile(&typed), typed, earlier: Vec::new(), undone: Vec::new(), typing: None }
    }

    /// As a file would have it.
    pub fn definition(&self) -> Definition {
        tidied(&self.typed)
    }

    pub fn rules(&self) -> &Rulebook {
        &self.typed.rules
    }

    /// `None` while there are faults.
    pub fn game(&self) -> Option<&AnyGame> {
        self.game.as_ref().ok()
    }

    pub fn faults(&self) -> &[Fault] {
        self.game.as_ref().err().map_or(&[], Vec::as_slice)
    }

    /// In the reader's language.
    pub fn caption(&self, caption: Caption) -> &str {
        let words = if caption == Caption::Name { &self.typed.name } else { &self.typed.about };
        &words.0[language_place()]
    }

    /// Words that the other language has of its own stay.
    pub fn write(&mut self, caption: Caption, typed: &str) {
        let mut changed = self.typed.clone();
        let (words, limit) = match caption {
            Caption::Name => (&mut changed.name, Words::LONGEST_NAME),
            Caption::About => (&mut changed.about, Words::LONGEST_ABOUT),
        };
        let typed: String = typed.chars().take(limit).collect();
        if words.0[0] == words.0[1] {
            *words = Words::same(&typed);
        } else {
            words.0[language_place()] = typed;
        }
        self.change_to(changed, Some(caption));
    }

    pub fn edit(&mut self, edit: Edit) {
        let mut changed = self.typed.clone();
        edit.apply(&mut changed.rules);
        self.change_to(changed, None);
    }

    /// As a step that can be undone.
    pub fn replace(&mut self, definition: Definition) {
        self.change_to(definition, None);
    }

    fn change_to(&mut self, changed: Definition, typing: Option<Caption>) {
        if changed == self.typed {
            return;
        }
        let is_same_step = typing.is_some() && typing == self.typing;
        let before = self.show(changed);
        if !is_same_step {
            self.earlier.push(before);
        }
        if self.earlier.len() > MOST_STEPS {
            self.earlier.remove(0);
        }
        self.undone.clear();
        self.typing = typing;
    }

    /// Returns the one that it replaces.
    fn show(&mut self, definition: Definition) -> Definition {
        self.game = compile(&definition);
        self.typing = None;
        std::mem::replace(&mut self.typed, definition)
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        let Some(earlier) = self.earlier.pop() else { return };
        let undone = self.show(earlier);
        self.undone.push(undone);
    }

    pub fn redo(&mut self) {
        let Some(undone) = self.undone.pop() else { return };
        let earlier = self.show(undone);
        self.earlier.push(earlier);
    }
}

fn language_place() -> usize {
    Language::ALL.iter().position(|language| *language == Language::current()).unwrap_or(0)
}

fn tidied(typed: &Definition) -> Definition {
    let tidy = |words: &Words, otherwise: String| {
        let tidy = words.0.clone().map(|words| name::tidy(&words));
        let any = tidy.iter().find(|words| !words.is_empty()).cloned().unwrap_or(otherwise);
        Words(tidy.map(|words| if words.is_empty() { any.clone() } else { words }))
    };
    let (name, about) = (tidy(&typed.name, say!("design-my-game")), tidy(&typed.about, String::new()));
    Definition { name, about, ..typed.clone() }
}

fn compile(typed: &Definition) -> Result<AnyGame, Vec<Fault>> {
    let faults = typed.rules.faults();
    if !faults.is_empty() {
        return Err(faults);
    }
    catalog::defined_game(tidied(typed)).map_err(|fault| vec![fault])
}
