//! Whichever dialog is open, and the small ones in full.

use super::invitation;
use super::message::{Message, Question};
use super::state::{Leader, OpenDialog};
use crate::base::text::say;
use crate::server::class::{StudyGames, Team};
use crate::server::commands::Command;
use crate::server::invitation::Invitation;
use crate::server::limits;
use crate::server::screens::way_in;
use crate::studio::game_chooser;
use crate::studio::view::{Dialog, Gap, body, button, column};

impl Leader {
    pub(super) fn shown_dialog(&self) -> Option<Dialog<'_, Message>> {
        let class = &self.snapshot.class;
        let game = &self.snapshot.setup.game;
        Some(match self.dialog.as_ref()? {
            OpenDialog::Team(details) => details.dialog(class.team(details.team).ok()?, &self.room, self.width),
            OpenDialog::Rename { team, renaming } => {
                let rename = Message::Do(Command::Rename(*team, renaming.typed.clone()));
                let back = Message::Open(Question::Team(*team));
                renaming.dialog(&class.team(*team).ok()?.name, Message::TypeName, rename, back)
            }
            OpenDialog::ReturnCode { team, code } => {
                return_code(class.team(*team).ok()?, &Invitation { code: code.clone(), ..self.state.invitation() })
            }
            OpenDialog::Remove(team) => remove(class.team(*team).ok()?, class.games_in_study(*team)),
            OpenDialog::Send(sending) => sending.dialog(),
            OpenDialog::OtherDevice => invitation::other_device(&self.state.invitation()),
            OpenDialog::EndStudy => Dialog::new(say!("study"), body(say!("study-end-question")), Message::CloseDialog)
                .button(button(say!("cancel"), Message::CloseDialog))
                .button(button(say!("study-end"), Message::Do(Command::EndStudy))),
            OpenDialog::Game(chooser) => chooser.dialog(self.width).map(Message::Chooser),
            OpenDialog::BoardSize => game_chooser::sizes(game, Message::ChooseSize, Message::CloseDialog),
            OpenDialog::Scenario(form) => form.dialog().map(Message::Scenario),
            OpenDialog::Guide(guide) => {
                guide.dialog(|other| Message::Open(Question::Guide(other)), Message::CloseDialog)
            }
            OpenDialog::DeleteClass(deletion) => deletion.dialog(),
        })
    }
}

fn return_code<'a>(team: &Team, invitation: &Invitation) -> Dialog<'a, Message> {
    let about = say!("return-code-about", name = &team.name, minutes = limits::RETURN_CODE_MINUTES);
    let content = column![way_in::view(invitation), body(format!("{about} {}", say!("return-code-replaces")))];
    Dialog::new(team.name.clone(), content.gap(Gap::Wide), Message::CloseDialog).width(560.0)
}

fn remove<'a>(team: &Team, games_in_study: usize) -> Dialog<'a, Message> {
    let remove = |games| Message::Do(Command::Remove(team.id, games));
    let back = Message::Open(Question::Team(team.id));
    let content = column![
        body(say!("remove-team-about", number = team.id)),
        body(say!("leader-remove-work")),
        (games_in_study > 0).then(|| body(say!("remove-team-in-study", count = games_in_study))),
    ];
    let dialog = Dialog::new(say!("remove-team-question", name = &team.name), content, back.clone())
        .button(button(say!("cancel"), back));
    if games_in_study == 0 {
        return dialog.button(button(say!("remove-team"), remove(None)));
    }
    dialog
        .width(680.0)
        .button(button(say!("remove-and-keep-games"), remove(Some(StudyGames::Keep))))
        .button(button(say!("remove-and-delete-games"), remove(Some(StudyGames::Delete))))
}
