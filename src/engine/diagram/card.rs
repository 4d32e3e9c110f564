//! One block's size, words and exits.

use super::pattern;
use crate::base::scene::{Font, Point, Rect, point};
use crate::base::text::{printable, say};
use crate::engine::strategy::Node;
use crate::engine::strategy::declaration::{BlockLibrary, Body, Category, Declaration, Kind, Pattern, Roles};

/// The same for all, so that a layout holds in every language.
pub const WIDTH: f32 = 208.0;
pub(super) const PADDING: f32 = 9.0;
pub(super) const LINE: f32 = 18.0;
pub(super) const SENTENCE: Font = Font::bold(13.5);
pub(super) const NOTE: Font = Font::regular(13.0);
pub(super) const SMALL: Font = Font::regular(12.0);
const EXIT_ROW: f32 = 23.0;

#[derive(Clone, Debug)]
pub struct Card {
    pub id: String,
    pub area: Rect,
    pub label: Option<String>,
    pub lines: Vec<String>,
    pub pattern: Option<Pattern>,
    pub exits: Vec<ExitTab>,
    /// `None` if the block is unknown.
    pub category: Option<Category>,
    pub roles: Roles,
    pub is_off: bool,
    pub is_reachable: bool,
    pub is_comment: bool,
    /// There is a graph behind it to look into.
    pub opens: bool,
}

#[derive(Clone, Debug)]
pub struct ExitTab {
    pub name: String,
    pub word: String,
    pub area: Rect,
    pub is_wired: bool,
}

impl ExitTab {
    pub fn socket(&self) -> Point {
        point(self.area.centre().x, self.area.bottom())
    }

    /// The word and its socket, with room for an unsteady hand.
    pub fn target(&self) -> Rect {
        let width = (SMALL.width(&self.word) + 26.0).min(self.area.width);
        Rect::new(self.socket().x - width / 2.0, self.area.y, width, self.area.height + 10.0)
    }
}

impl Card {
    pub fn new(id: &str, node: &Node, library: &BlockLibrary, roles: Roles, is_reachable: bool) -> Self {
        let block = library.get(&node.block).map(|block| &**block);
        let is_comment = block.is_some_and(|block| block.is_comment);
        let room = WIDTH - 2.0 * PADDING;
        let lines = match block.map(|block| block.sentence_in(node, roles, &library.terms)) {
            Some(words) if is_comment && words.trim().is_empty() => vec![say!("note-empty")],
            Some(words) if is_comment => NOTE.wrapped(&words, room, 12),
            Some(sentence) => SENTENCE.wrapped(&sentence, room, 4),
            None if library.fault(&node.block).is_some() => {
                SENTENCE.wrapped(&say!("broken-block", name = &node.block), room, 4)
            }
            None => SENTENCE.wrapped(&say!("unknown-block", name = &node.block), room, 2),
        };
        let label = node.label.as_deref().map(|label| SMALL.shortened(&printable(label), room));
        let pattern = block.and_then(|block| painted(block, node));
        let names = exit_names(block, node);
        let words = 2.0 * PADDING - 2.0 + LINE * (lines.len() + usize::from(label.is_some())) as f32;
        let height = words + pattern.as_ref().map_or(0.0, |pattern| pattern::size(pattern).height + 4.0);
        let [x, y] = node.at.unwrap_or_default().map(|coordinate| coordinate as f32);
        let exits = exit_tabs(names, block, node, roles, Rect::new(x, y + height, WIDTH, EXIT_ROW));
        Self {
            id: id.to_owned(),
            area: Rect::new(x, y, WIDTH, height + if exits.is_empty() { 0.0 } else { EXIT_ROW }),
            category: block.map(|block| block.category),
            opens: block
                .is_some_and(|block| block.strategy_parameter().is_some() || matches!(block.body, Body::Graph(_))),
            is_off: node.is_off,
            label,
            lines,
            pattern,
            exits,
            roles,
            is_reachable,
            is_comment,
        }
    }

    /// The other exits share its room.
    pub(super) fn without_unwired(mut self, exit: &str) -> Self {
        self.exits.retain(|tab| tab.is_wired || tab.name != exit);
        let taken: f32 = self.exits.iter().map(|tab| tab.area.width).sum();
        let mut x = self.area.x;
        for tab in &mut self.exits {
            tab.area = Rect { x, width: tab.area.width * WIDTH / taken, ..tab.area };
            x = tab.area.right();
        }
        self
    }

    /// Where wires arrive.
    pub fn inlet(&self) -> Point {
        point(self.area.centre().x, self.area.y)
    }
}

fn painted(block: &Declaration, node: &Node) -> Option<Pattern> {
    let parameter = block.parameters.iter().find(|parameter| parameter.kind == Kind::Pattern)?;
    Pattern::parse(parameter.typed_in(node)?).ok()
}

/// A wire from an exit that the block does not have is shown too, so that it can be removed.
fn exit_names<'a>(block: Option<&'a Declaration>, node: &'a Node) -> Vec<&'a String> {
    let declared = block.map_or(&[][..], |block| &block.exits);
    declared.iter().chain(node.exits.keys().filter(|exit| !declared.contains(exit))).collect()
}

/// Shares the row out by the words' lengths.
fn exit_tabs(names: Vec<&String>, block: Option<&Declaration>, node: &Node, roles: Roles, row: Rect) -> Vec<ExitTab> {
    const AIR: f32 = 24.0;
    let words: Vec<String> =
        names.iter().map(|name| block.map_or_else(|| printable(name), |block| block.word_for(name, roles))).collect();
    let wanted: f32 = words.iter().map(|word| SMALL.width(word) + AIR).sum();
    let mut x = row.x;
    let tab = |(name, word): (&String, String)| {
        let width = row.width * (SMALL.width(&word) + AIR) / wanted;
        x += width;
        let area = Rect::new(x - width, row.y, width, row.height);
        ExitTab {
            name: name.clone(),
            word: SMALL.shortened(&word, width - 2.0),
            area,
            is_wired: node.exits.contains_key(name),
        }
    };
    names.into_iter().zip(words).map(tab).collect()
}
