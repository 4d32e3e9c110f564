//! The dialog for house rules: the whole folder's, and one tournament's own.

use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill};

use super::Message as Outer;
use crate::arena::tournament::Setup;
use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{Text, say};
use crate::base::{limits, number};
use crate::engine::strategy::bundled;
use crate::engine::strategy::declaration::BlockLibrary;
use crate::games::catalog::{self, AnyGame, HouseRules, SCRIPTS, SEARCH};
use crate::window::look::{GAP, WIDE};
use crate::window::old::{
    Dialog, Icon, body, button, choices, complaint, field, labelled, list_item, quiet, scrolling,
};

#[derive(Clone, Debug)]
pub enum Message {
    Scope(usize),
    Toggle(String),
    Steps(String),
    Usual,
}

const FOLDER: usize = 0;

pub struct RulesForm {
    game: AnyGame,
    file: Location,
    saved: HouseRules,
    library: BlockLibrary,
    /// For the folder and for the tournament: what is forbidden, and the steps as typed.
    drafts: [(Vec<String>, String); 2],
    scope: usize,
    /// A team sets only its own tournament's rules.
    is_teams: bool,
}

/// What people call the thing that a rule forbids.
pub fn title_of(name: &str) -> String {
    match (name, bundled::all().get(name), BlockLibrary::bundled().get(name)) {
        (SEARCH, ..) => say!("forbid-search"),
        (SCRIPTS, ..) => say!("forbid-scripts"),
        (_, Some(strategy), _) => strategy.document.name.clone(),
        (.., block) => block.map_or_else(|| name.to_owned(), |block| block.title().to_string()),
    }
}

fn draft(rules: &HouseRules) -> (Vec<String>, String) {
    (rules.forbid.clone(), if rules.max_steps < limits::STEPS { rules.max_steps.to_string() } else { String::new() })
}

impl RulesForm {
    pub fn new(folder: &Location, setup: &Setup, starts_with_own: bool, is_teams: bool) -> Result<Self> {
        let own = &setup.rules;
        let saved = HouseRules::of_folder(folder)?;
        Ok(Self {
            game: setup.game.clone(),
            file: HouseRules::file_for(folder).unwrap_or_else(|| folder.join(HouseRules::FILE)),
            library: BlockLibrary::of_folder(folder),
            drafts: [draft(&saved), draft(own)],
            scope: usize::from(is_teams || (starts_with_own && !own.forbid.is_empty())),
            is_teams,
            saved,
        })
    }

    pub fn update(&mut self, message: Message) {
        let (forbid, steps) = &mut self.drafts[self.scope];
        match message {
            Message::Scope(scope) => self.scope = scope,
            Message::Toggle(name) if forbid.contains(&name) => forbid.retain(|other| *other != name),
            Message::Toggle(name) => forbid.push(name),
            Message::Steps(typed) => *steps = typed,
            Message::Usual => *forbid = HouseRules::for_new_workshop(&self.game).forbid,
        }
    }

    fn rules(&self, scope: usize) -> Result<HouseRules, Text> {
        let (forbid, steps) = &self.drafts[scope];
        let max_steps =
            if steps.trim().is_empty() { limits::STEPS } else { number::parse_whole(steps, 1, limits::STEPS)? };
        Ok(HouseRules { forbid: forbid.clone(), max_steps })
    }

    /// Saves the folder's rules if they have changed, and returns the tournament's.
    pub fn apply(&self) -> Result<HouseRules> {
        let (of_folder, own) = (self.rules(FOLDER)?, self.rules(1 - FOLDER)?);
        if of_folder != self.saved {
            of_folder.save(&self.file)?;
        }
        Ok(own)
    }

    pub fn dialog(&self) -> Dialog<'_, Outer> {
        let (forbid, steps) = &self.drafts[self.scope];
        let tick = |(name, title): (String, String)| -> Element<'_, Outer> {
            let is_forbidden = forbid.contains(&name);
            let line = row![if is_forbidden { Icon::Ticked } else { Icon::Unticked }.view(), body(title)];
            list_item(line.spacing(GAP).align_y(Center), is_forbidden, Outer::Rules(Message::Toggle(name)))
                .padding([3, 8])
                .into()
        };
        let list = |title: String, items: Vec<(String, String)>| {
            labelled(title, scrolling(Column::with_children(items.into_iter().map(tick)).spacing(1)).height(Fill))
                .width(Fill)
        };
        let kinds = [SEARCH, SCRIPTS]
            .map(str::to_owned)
            .into_iter()
            .chain(catalog::bundled(&self.game).map(|source| source.label()));
        let kinds = kinds.map(|name| (name.clone(), title_of(&name)));
        let blocks = self.library.iter().filter(|block| self.game.offers(block) || forbid.contains(&block.name));
        let blocks = blocks.map(|block| (block.name.clone(), block.title()));
        let scopes = [say!("rules-of-folder"), say!("rules-of-tournament")].into_iter().enumerate();
        let scopes = scopes.map(|(scope, name)| (name, scope == self.scope, Outer::Rules(Message::Scope(scope))));
        let fault = self.rules(self.scope).and(self.rules(1 - self.scope)).err();
        let steps = field(&say!("no-limit"), steps, self.rules(self.scope).is_err(), |typed| {
            Outer::Rules(Message::Steps(typed))
        });
        let content = column![
            (!self.is_teams).then(|| choices(scopes)),
            quiet(if self.scope == FOLDER {
                say!("rules-of-folder-about", file = self.file.to_string())
            } else {
                say!("rules-of-tournament-about")
            }),
            row![list(say!("forbid-kinds"), kinds.collect()), list(say!("forbid-blocks"), blocks.collect())]
                .spacing(WIDE)
                .height(Fill),
            row![body(say!("max-steps")).width(Fill), steps.width(140)].spacing(GAP).align_y(Center),
            fault.as_ref().map(|cause| complaint(cause.to_string())),
        ];
        Dialog::new(say!("house-rules"), content.spacing(GAP), Outer::CloseDialog)
            .width(660.0)
            .button(button(say!("rules-usual"), Outer::Rules(Message::Usual)))
            .button(button(say!("cancel"), Outer::CloseDialog))
            .button(button(say!("rules-apply"), fault.is_none().then_some(Outer::ApplyRules)).primary())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::tournament::System;

    #[test]
    fn a_team_changes_its_tournaments_rules_and_not_the_folders() {
        let (folder, setup) = (Location::in_memory(), Setup::new("", &catalog::default_game(), System::League));
        let mut form = RulesForm::new(&folder, &setup, false, true).unwrap();
        form.update(Message::Toggle(SEARCH.to_owned()));
        assert_eq!(form.apply().unwrap().forbid, [SEARCH]);
        assert!(!folder.join(HouseRules::FILE).exists());
    }
}
