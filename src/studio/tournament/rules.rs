//! The dialog for house rules: the whole folder's, and one tournament's own.

use crate::arena::tournament::Setup;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{Text, say};
use crate::base::{limits, number};
use crate::engine::strategy::bundled;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::games::catalog::{self, AnyGame, HouseRules, SCRIPTS, SEARCH};
use crate::studio::view::{
    Dialog, Gap, Group, Icon, Length, View, body, button, choices, column, complaint, field, labelled, list_item,
    quiet, row, scrolling,
};

#[derive(Clone, Debug)]
pub enum Message {
    Edit(Edit),
    Apply,
    Cancel,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Scope(Scope),
    Toggle(String),
    Steps(String),
    Usual,
}

/// Whose rules are being edited.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scope {
    Folder,
    Tournament,
}

/// House rules as they are typed.
struct Draft {
    forbid: Vec<String>,
    steps: String,
}

impl Draft {
    fn of(rules: &HouseRules) -> Self {
        let steps = if rules.max_steps < limits::STEPS { rules.max_steps.to_string() } else { String::new() };
        Self { forbid: rules.forbid.clone(), steps }
    }

    fn rules(&self) -> Result<HouseRules, Text> {
        let is_blank = self.steps.trim().is_empty();
        let max_steps = if is_blank { limits::STEPS } else { number::parse_whole(&self.steps, 1, limits::STEPS)? };
        Ok(HouseRules { forbid: self.forbid.clone(), max_steps })
    }

    /// Each entry is a name for `forbid`, and its title.
    fn list<'a>(&self, heading: String, entries: Vec<(String, String)>) -> Group<'a, Message> {
        let mut lines = column![].gap(Gap::Zero);
        for (name, title) in entries {
            let is_forbidden = self.forbid.contains(&name);
            let icon = if is_forbidden { Icon::Ticked } else { Icon::Unticked };
            lines = lines.push(list_item(row![icon, body(title)], is_forbidden, Message::Edit(Edit::Toggle(name))));
        }
        labelled(heading, scrolling(lines).height(Length::Fill)).width(Length::Fill)
    }
}

pub struct RulesForm {
    game: AnyGame,
    file: Location,
    saved: HouseRules,
    library: BlockLibrary,
    of_folder: Draft,
    of_tournament: Draft,
    scope: Scope,
    /// A team sets only its own tournament's rules.
    is_teams: bool,
}

/// What people call the thing that a rule forbids.
pub fn title_of(name: &str) -> String {
    if name == SEARCH {
        say!("forbid-search")
    } else if name == SCRIPTS {
        say!("forbid-scripts")
    } else if let Some(strategy) = bundled::all().get(name) {
        strategy.document.name.clone()
    } else if let Some(block) = BlockLibrary::bundled().get(name) {
        block.title().to_string()
    } else {
        name.to_owned()
    }
}

impl RulesForm {
    pub fn new(folder: &Location, setup: &Setup, starts_with_own: bool, is_teams: bool) -> Result<Self> {
        let own = &setup.rules;
        let saved = HouseRules::of_folder(folder)?;
        let shows_own = is_teams || (starts_with_own && !own.forbid.is_empty());
        Ok(Self {
            game: setup.game.clone(),
            file: HouseRules::file_for(folder).unwrap_or_else(|| folder.join(HouseRules::FILE)),
            library: BlockLibrary::of_folder(folder),
            of_folder: Draft::of(&saved),
            of_tournament: Draft::of(own),
            scope: if shows_own { Scope::Tournament } else { Scope::Folder },
            is_teams,
            saved,
        })
    }

    pub fn edit(&mut self, edit: Edit) {
        let draft = match self.scope {
            Scope::Folder => &mut self.of_folder,
            Scope::Tournament => &mut self.of_tournament,
        };
        match edit {
            Edit::Scope(scope) => self.scope = scope,
            Edit::Toggle(name) if draft.forbid.contains(&name) => draft.forbid.retain(|other| *other != name),
            Edit::Toggle(name) => draft.forbid.push(name),
            Edit::Steps(typed) => draft.steps = typed,
            Edit::Usual => draft.forbid = HouseRules::for_new_workshop(&self.game).forbid,
        }
    }

    /// Saves the folder's rules if they have changed, and returns the tournament's.
    pub fn apply(&self) -> Result<HouseRules> {
        let of_folder = self.of_folder.rules()?;
        let own = self.of_tournament.rules()?;
        if of_folder != self.saved {
            of_folder.save(&self.file)?;
        }
        Ok(own)
    }

    pub fn dialog(&self, shows_files: bool) -> Dialog<'_, Message> {
        let (shown, hidden) = match self.scope {
            Scope::Folder => (&self.of_folder, &self.of_tournament),
            Scope::Tournament => (&self.of_tournament, &self.of_folder),
        };
        let about = match self.scope {
            Scope::Folder if !shows_files => say!("rules-of-class-about"),
            Scope::Folder => say!("rules-of-folder-about", file = self.file.to_string()),
            Scope::Tournament => say!("rules-of-tournament-about"),
        };
        let fault = shown.rules().and(hidden.rules()).err();
        let steps = field(say!("max-steps"), &shown.steps, |typed| Message::Edit(Edit::Steps(typed)));
        let steps = steps.placeholder(say!("no-limit")).wrong(shown.rules().is_err()).width(140.0);
        let content = column![
            (!self.is_teams).then(|| self.scopes(shows_files)),
            quiet(about),
            self.lists(shown),
            row![body(say!("max-steps")).width(Length::Fill), steps],
            fault.as_ref().map(complaint),
        ];
        Dialog::new(say!("house-rules"), content, Message::Cancel)
            .width(660.0)
            .button(button(say!("rules-usual"), Message::Edit(Edit::Usual)))
            .button(button(say!("cancel"), Message::Cancel))
            .button(button(say!("rules-apply"), fault.is_none().then_some(Message::Apply)).primary())
    }

    fn scopes(&self, shows_files: bool) -> View<'_, Message> {
        let choice = |label, scope| (label, scope == self.scope, Message::Edit(Edit::Scope(scope)));
        choices([
            choice(if shows_files { say!("rules-of-folder") } else { say!("rules-of-class") }, Scope::Folder),
            choice(say!("rules-of-tournament"), Scope::Tournament),
        ])
    }

    fn lists(&self, draft: &Draft) -> Group<'_, Message> {
        let mut names = vec![SEARCH.to_owned(), SCRIPTS.to_owned()];
        names.extend(catalog::bundled(&self.game).map(|source| source.label()));
        let kinds = names.iter().map(|name| (name.clone(), title_of(name))).collect();
        let blocks = self.library.iter().filter(|block| self.game.offers(block) || draft.forbid.contains(&block.name));
        let blocks = blocks.map(|block| (block.name.clone(), block.title())).collect();
        row![draft.list(say!("forbid-kinds"), kinds), draft.list(say!("forbid-blocks"), blocks)]
            .gap(Gap::Wide)
            .height(Length::Fill)
            .turning()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::tournament::System;

    #[test]
    fn a_team_changes_its_tournaments_rules_and_not_the_folders() {
        let folder = Location::in_memory();
        let setup = Setup::new("", &catalog::default_game(), System::League);
        let mut form = RulesForm::new(&folder, &setup, false, true).unwrap();
        form.edit(Edit::Toggle(SEARCH.to_owned()));
        assert_eq!(form.apply().unwrap().forbid, [SEARCH]);
        assert!(!folder.join(HouseRules::FILE).exists());
    }
}
