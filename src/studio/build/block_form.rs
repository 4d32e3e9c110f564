//! The form in which a teacher writes a block of their own.

use serde::{Deserialize, Serialize};

use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::base::{limits, paths, yaml};
use crate::engine::strategy::declaration::BlockLibrary;
use crate::studio::editor::{Edit, Editor};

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
    Name(String),
    Write(String),
    Save,
    Discard,
}

#[derive(Clone, Deserialize, Serialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub struct BlockForm {
    /// The block that it was opened on.
    pub block: Option<String>,
    pub name: String,
    pub content: String,
    #[serde(skip)]
    pub complaint: Option<String>,
    /// The stem of the file that is being edited, which may be replaced.
    own_stem: Option<String>,
    /// What that held when the form was opened.
    opened_with: String,
}

/// A form with what has been typed into it, so that it can outlast the session.
#[derive(Clone, Deserialize, Serialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
pub struct UnsavedBlock {
    pub(super) form: BlockForm,
    pub(super) is_open: bool,
}

impl BlockForm {
    pub fn open(block: Option<String>, editor: &Editor) -> Self {
        let mut form = Self {
            block: block.clone(),
            name: say!("my-block"),
            content: NEW_BLOCK.to_owned(),
            complaint: None,
            own_stem: None,
            opened_with: String::new(),
        };
        let Some(name) = block else { return form };
        form.complaint = editor.library().fault(&name).map(ToString::to_string);
        if let Some(content) = own_content(&name, editor) {
            form.opened_with = content.clone();
            form.content = content;
            form.name = name.clone();
            form.own_stem = Some(name);
        } else if let Some(content) = editor.library().script_file(&name) {
            form.content = content;
        }
        form
    }

    /// Whether it was opened on a block that the user cannot change, such as the leader's.
    pub fn is_copy(&self) -> bool {
        self.block.is_some() && self.own_stem.is_none()
    }

    /// False if it only shows a block as that was saved.
    pub fn has_changes(&self) -> bool {
        self.own_stem.as_ref() != Some(&self.name) || self.content != self.opened_with
    }

    /// A longer one would crowd out the records of the user's other tabs.
    pub fn is_short_enough_to_keep(&self) -> bool {
        self.name.len() + self.content.len() + self.opened_with.len() <= limits::CODE_BYTES
    }

    /// Whether someone else has saved the block since the form was opened, and this would replace their work.
    fn would_overwrite(&self, editor: &Editor) -> bool {
        let replaced = self.own_stem.as_ref().filter(|own| **own == self.name || **own == paths::safe_stem(&self.name));
        let now = replaced.and_then(|own| own_content(own, editor));
        now.is_some_and(|now| now != self.opened_with && now != self.content)
    }

    /// Gives the file that was written. A block that travels inside the document has none.
    pub fn save(&self, editor: &mut Editor) -> Result<Option<Location>> {
        if self.would_overwrite(editor) {
            return Err(text!("block-changed-since").into());
        }
        if self.block.as_ref() == Some(&self.name) && editor.document().blocks.contains_key(&self.name) {
            BlockLibrary::check_home_made(&self.name, &self.name, &self.content)?;
            editor.edit(Edit::RewriteBlock(self.name.clone(), yaml::parse(&self.name, &self.content)?));
            return Ok(None);
        }
        let stem = paths::safe_stem(&self.name);
        let file = file_of(&stem, editor);
        let is_taken = file.exists() || BlockLibrary::shared_with(editor.folder()).has_home_made(&stem);
        if is_taken && self.own_stem.as_ref() != Some(&stem) {
            return Err(text!("name-taken", name = &stem).into());
        }
        BlockLibrary::check_home_made(&file.file_name(), &stem, &self.content)?;
        file.write(self.content.clone())?;
        editor.refresh();
        Ok(Some(file))
    }
}

fn file_of(stem: &str, editor: &Editor) -> Location {
    BlockLibrary::folder_in(editor.folder()).join(format!("{stem}.yaml"))
}

/// A block inside the document comes before the folder's file of that name, as it does when it runs.
fn own_content(name: &str, editor: &Editor) -> Option<String> {
    match editor.document().blocks.get(name) {
        Some(inside) => Some(yaml::write::to_string(inside)),
        None => file_of(name, editor).read_text().ok(),
    }
}
