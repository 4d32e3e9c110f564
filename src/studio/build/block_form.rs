//! The form in which a teacher writes a block of their own.

use crate::base::problem::Result;
use crate::base::storage::Location;
use crate::base::text::{say, text};
use crate::base::{paths, yaml};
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

pub struct BlockForm {
    /// The block that it was opened on.
    pub block: Option<String>,
    pub name: String,
    pub content: String,
    pub complaint: Option<String>,
    /// The stem of the file that is being edited, which may be replaced.
    own_stem: Option<String>,
}

impl BlockForm {
    pub fn open(block: Option<String>, editor: &Editor) -> Self {
        let mut form = Self {
            block: block.clone(),
            name: say!("my-block"),
            content: NEW_BLOCK.to_owned(),
            complaint: None,
            own_stem: None,
        };
        let Some(name) = block else { return form };
        form.complaint = editor.library().fault(&name).map(ToString::to_string);
        if let Some(content) = own_content(&name, editor) {
            form.content = content;
            form.name = name.clone();
            form.own_stem = Some(name);
        } else if let Some(content) = editor.library().script_file(&name) {
            form.content = content;
        }
        form
    }

    /// Gives the file that was written. A block that travels inside the document has none.
    pub fn save(&self, editor: &mut Editor) -> Result<Option<Location>> {
        if self.block.as_ref() == Some(&self.name) && editor.document().blocks.contains_key(&self.name) {
            BlockLibrary::check_home_made(&self.name, &self.name, &self.content)?;
            editor.edit(Edit::RewriteBlock(self.name.clone(), yaml::parse(&self.name, &self.content)?));
            return Ok(None);
        }
        let stem = paths::safe_stem(&self.name);
        let file = file_of(&stem, editor);
        if file.exists() && self.own_stem.as_ref() != Some(&stem) {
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
