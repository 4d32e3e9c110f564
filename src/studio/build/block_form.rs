//! The dialog in which a teacher writes a block of their own.

use iced::widget::{column, text_editor};

use super::Build;
use crate::base::text::{say, text};
use crate::base::{paths, yaml};
use crate::engine::strategy::declaration::BlockLibrary;
use crate::studio::editor::Edit;
use crate::studio::reply::Reply;
use crate::window::look::{self, GAP};
use crate::window::old::focus::DIALOG_FIELD;
use crate::window::old::{Dialog, Mood, body, button, clean_lines, field, labelled, notice, quiet, scrolling};

const NEW_BLOCK: &str = r#"parameters:
  points: {kind: number, default: 10}
exits: [yes, no]
script: |
  let is_on_mine = board.at(column, row - 1) == "me";
  if is_on_mine { score += points; }
  is_on_mine
"#;

#[derive(Clone, Debug)]
pub enum Message {
    /// On an existing block, or on a new one.
    Open(Option<String>),
    Name(String),
    Write(text_editor::Action),
    Save,
    Discard,
}

pub struct BlockForm {
    /// The block that it was opened on.
    subject: Option<String>,
    name: String,
    /// The stem of the file that is being edited, which may be replaced.
    own_stem: Option<String>,
    content: text_editor::Content,
    complaint: Option<String>,
}

fn wrap(message: Message) -> super::Message {
    super::Message::BlockForm(message)
}

impl BlockForm {
    pub fn dialog(&self) -> Dialog<'_, super::Message> {
        let file = text_editor(&self.content)
            .on_action(|action| wrap(Message::Write(action)))
            .min_height(260)
            .style(look::text_area);
        let content = column![
            labelled(say!("name"), field("", &self.name, false, |name| wrap(Message::Name(name))).id(DIALOG_FIELD)),
            // The software renderer does not clip an editor that scrolls by itself.
            scrolling(file).height(300),
            quiet(say!("script-about")),
            self.complaint.as_ref().map(|complaint| notice(Mood::Bad, body(complaint).size(look::SMALL))),
        ];
        Dialog::new(say!("own-block"), content.spacing(GAP), super::Message::CloseDialog)
            .width(760.0)
            .button(button(say!("cancel"), wrap(Message::Discard)))
            .button(button(say!("save"), wrap(Message::Save)).primary())
    }
}

impl Build {
    /// A block inside the document comes before the folder's file of that name, as it does when it runs.
    fn form_for(&self, subject: Option<String>) -> BlockForm {
        let library = self.editor.library();
        let inside =
            subject.as_ref().and_then(|name| self.editor.document().blocks.get(name)).map(yaml::write::to_string);
        let file =
            |name: &String| BlockLibrary::folder_in(self.editor.folder()).join(format!("{name}.yaml")).read_text().ok();
        let own = inside.or_else(|| file(subject.as_ref()?));
        let own_stem = subject.clone().filter(|_| own.is_some());
        let content = own.or_else(|| library.script_file(subject.as_deref()?)).unwrap_or_else(|| NEW_BLOCK.to_owned());
        BlockForm {
            name: own_stem.clone().unwrap_or_else(|| say!("my-block")),
            complaint: subject.as_ref().and_then(|name| library.fault(name)).map(ToString::to_string),
            content: text_editor::Content::with_text(&clean_lines(&content)),
            own_stem,
            subject,
        }
    }

    pub(super) fn block_form_message(&mut self, message: Message) -> Reply<super::Message> {
        let folder = BlockLibrary::folder_in(self.editor.folder());
        match (message, &mut self.block_form) {
            (Message::Open(name), _) => {
                let draft = self.block_draft.take_if(|draft| draft.subject == name);
                self.block_form = Some(draft.unwrap_or_else(|| self.form_for(name)));
            }
            (Message::Discard, _) => self.block_form = None,
            (Message::Save, Some(form))
                if form.subject.as_ref() == Some(&form.name)
                    && self.editor.document().blocks.contains_key(&form.name) =>
            {
                let content = form.content.text();
                match BlockLibrary::check_home_made(&form.name, &form.name, &content)
                    .and_then(|()| Ok(yaml::parse(&form.name, &content)?))
                {
                    Ok(file) => {
                        self.editor.edit(Edit::RewriteBlock(form.name.clone(), file));
                        self.block_form = None;
                    }
                    Err(error) => form.complaint = Some(error.to_string()),
                }
            }
            (Message::Name(name), Some(form)) => form.name = name,
            (Message::Write(action), Some(form)) => form.content.perform(action),
            (Message::Save, Some(form)) => {
                let (stem, content) = (paths::safe_stem(&form.name), form.content.text());
                let path = folder.join(format!("{stem}.yaml"));
                let saved = match path.exists() && form.own_stem.as_ref() != Some(&stem) {
                    true => Err(text!("name-taken", name = &stem).into()),
                    false => BlockLibrary::check_home_made(&path.file_name(), &stem, &content)
                        .and_then(|()| Ok(path.write(content)?)),
                };
                form.complaint = saved.err().map(|error| error.to_string());
                if form.complaint.is_none() {
                    self.block_form = None;
                    self.editor.refresh();
                    return Reply::tell(Mood::Good, text!("block-saved", file = path.to_string()));
                }
            }
            (_, None) => {}
        }
        Reply::none()
    }
}
