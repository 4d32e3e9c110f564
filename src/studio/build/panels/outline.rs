//! The outline: each block as a few sentences. The selected one opens to show its settings and its wires.

use super::parts::{in_plain_words, mood_of};
use crate::base::number;
use crate::base::text::say;
use crate::engine::diagram::{Highlights, Port};
use crate::games::catalog::SCRIPTS;
use crate::studio::build::message::Message;
use crate::studio::build::outline::{self, OUTLINE, SELECTED_ENTRY};
use crate::studio::build::state::Build;
use crate::studio::editor::{OutlineEntry, tips};
use crate::studio::view::{
    Align, Button, Dialog, Gap, Group, Icon, Length, Mood, Paragraph, Tone, View, announcement, body, button, card,
    column, flow, heading, icon_and_label, list_item, row, scrolling, small, strong, tool,
};

/// Of each loop around a block.
const INDENT: f32 = 14.0;
/// Deeper loops would leave a phone no room for the words.
const MOST_INDENTS: usize = 4;
const READABLE_WIDTH: f32 = 680.0;

impl Build {
    /// Changes between the canvas and the outline.
    /// It stands below the canvas, where it can cover no block.
    pub(super) fn outline_tool(&self) -> Option<View<'_, Message>> {
        let show = Message::Outline(outline::Message::Show(true));
        (!self.outline.is_shown).then(|| tool(Icon::List, say!("outline-show"), show))
    }

    /// The canvas is only a picture, so a screen reader is told what is selected on it.
    pub(super) fn selection_announcement(&self) -> Option<Paragraph> {
        let what = match (self.editor.selected_node(), self.editor.selection().len()) {
            (Some((_, node)), _) => self.editor.title_of(node),
            (None, 0) => return None,
            (None, count) => say!("count-blocks", count = count),
        };
        Some(announcement(say!("now-selected", what = what)))
    }

    pub(super) fn outline_view<'a>(
        &'a self,
        highlights: &Highlights,
        footnote: View<'a, Message>,
    ) -> Group<'a, Message> {
        let entries = self.editor.outline();
        let (running, others): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| entry.card.is_reachable);
        let (notes, loose): (Vec<_>, Vec<_>) = others.into_iter().partition(|entry| entry.card.is_comment);
        let remarks = self.remarks();
        let list = |entries: Vec<&OutlineEntry<'a>>| {
            Group::column(entries.into_iter().map(|entry| self.entry(entry, &remarks, highlights))).gap(Gap::Snug)
        };
        let mut content = column![self.start_line(running.first().copied()), list(running), self.adding_buttons()];
        for (title, entries) in [(say!("outline-loose"), loose), (say!("outline-notes"), notes)] {
            if !entries.is_empty() {
                content = content.push(heading(title)).push(list(entries));
            }
        }
        let content = content.push(footnote).width(Length::Fill).max_width(READABLE_WIDTH).id(OUTLINE);
        let hide = button(say!("outline-hide"), Message::Outline(outline::Message::Show(false))).small();
        let head = row![heading(say!("outline-title")).width(Length::Fill), hide];
        let page = column![head, content].width(Length::Fill).padding(Gap::Normal, Gap::Normal);
        column![scrolling(page).height(Length::Fill)]
    }

    fn start_line(&self, first: Option<&OutlineEntry<'_>>) -> View<'_, Message> {
        match first {
            Some(first) => {
                let sentence = say!("outline-start", block = first.reference());
                self.wire_line(Port::Start, sentence, say!("outline-add-first")).into()
            }
            None if self.editor.graph().nodes.is_empty() => body(say!("empty-about")).into(),
            None => self.wire_line(Port::Start, say!("outline-no-start"), say!("outline-add-first")).into(),
        }
    }

    fn adding_buttons(&self) -> Option<Group<'_, Message>> {
        if self.editor.is_read_only() {
            return None;
        }
        let add = icon_and_label(Icon::Plus, say!("outline-add"), Message::Outline(outline::Message::AddAtEnd));
        let may_write = self.exercise.is_none() && !self.editor.rules().forbid.iter().any(|name| name == SCRIPTS);
        Some(flow![add, may_write.then(|| button(say!("new-block"), Message::OpenBlockForm(None)).quiet())])
    }

    /// The problems and tips, each with its block.
    fn remarks(&self) -> Vec<(String, Mood, String)> {
        let editor = &self.editor;
        let findings = editor.findings_here().map(|(id, found)| (id.clone(), mood_of(found), in_plain_words(found)));
        let mut remarks: Vec<_> = findings.collect();
        if !editor.is_read_only() {
            let tips = tips::skipped_rules(editor.graph(), editor.library());
            remarks.extend(tips.into_iter().map(|tip| (tip.node, Mood::Tip, say!("outline-has-tip"))));
        }
        remarks
    }

    fn entry<'a>(
        &'a self,
        entry: &OutlineEntry<'a>,
        remarks: &[(String, Mood, String)],
        highlights: &Highlights,
    ) -> Group<'a, Message> {
        let id = &entry.card.id;
        let mut words = column![strong(entry.heading()).width(Length::Fill)].gap(Gap::Hair).width(Length::Fill);
        words = words.extend(facts(entry, highlights).into_iter().map(small)).push(part_in_run(id, highlights));
        let tone = entry.card.category.map_or(Tone::Plain, |category| Tone::Hue(category.hue()));

        let block = if let Some((id, node)) = self.editor.selected_node().filter(|(selected, _)| *selected == id) {
            let head = list_item(words, true, Message::Outline(outline::Message::Select(None)));
            let wires = entry.exits.iter().map(|exit| {
                self.wire_line(exit.port.clone(), exit.sentence.clone(), say!("outline-add-at", exit = &exit.word))
            });
            let panel = self.block_panel(id, node, Group::column(wires).gap(Gap::Tight).into());
            card(column![head, panel]).id(SELECTED_ENTRY)
        } else {
            words = words.extend(entry.exits.iter().filter(|exit| !exit.is_unused).map(|exit| body(&exit.sentence)));
            for (_, mood, remark) in remarks.iter().filter(|(node, ..)| node == id) {
                words = words.push(row![*mood, small(remark).width(Length::Fill)].gap(Gap::Tight));
            }
            let select = Message::Outline(outline::Message::Select(Some(id.clone())));
            column![Button::new(words, select).tone(tone).width(Length::Fill)]
        };
        let indent = (entry.depth > 0).then(|| row![].width(INDENT * entry.depth.min(MOST_INDENTS) as f32));
        row![indent, block.width(Length::Fill)].gap(Gap::Zero).align_y(Align::Start)
    }

    /// Says where a wire leads. It can be led elsewhere, or take a new block.
    fn wire_line(&self, port: Port, sentence: String, add_name: String) -> Group<'_, Message> {
        let words = body(sentence).width(Length::Fill);
        if self.editor.is_read_only() {
            return row![words];
        }
        let change =
            Button::new(row![words, Icon::Down], Message::Outline(outline::Message::AskForTarget(port.clone())));
        let add = tool(Icon::Plus, add_name, Message::Outline(outline::Message::AddAfter(port)));
        row![change.width(Length::Fill), add].gap(Gap::Tight)
    }

    pub(super) fn target_dialog(&self, port: &Port) -> Dialog<'_, Message> {
        let entries = self.editor.outline();
        let exit = entries.iter().flat_map(|entry| &entry.exits).find(|exit| exit.port == *port);
        let graph = self.editor.graph();
        let present = match port {
            Port::Start => graph.start.as_ref(),
            Port::Exit { node, exit } => graph.nodes.get(node).and_then(|node| node.exits.get(exit)),
        };
        let option = |words: String, target: Option<&String>| {
            let wire = outline::Message::Wire(port.clone(), target.cloned());
            list_item(body(words), target == present, Message::Outline(wire))
        };
        let new_block = row![Icon::Plus, body(say!("outline-new-target"))];
        let mut list = column![list_item(new_block, false, Message::Outline(outline::Message::AddAfter(port.clone())))];
        for entry in entries.iter().filter(|entry| !entry.card.is_comment && Some(&*entry.card.id) != port.node()) {
            list = list.push(option(entry.heading(), Some(&entry.card.id)));
        }
        list = list.push(exit.map(|_| option(say!("outline-no-target"), None)));
        let title = match exit {
            Some(exit) => say!("outline-where-to", exit = &exit.word),
            None => say!("outline-where-to-start"),
        };
        Dialog::new(title, scrolling(list.gap(Gap::Hair)), Message::CloseDialog)
    }
}

/// With what the canvas marks on the card.
fn facts(entry: &OutlineEntry<'_>, highlights: &Highlights) -> Vec<String> {
    let card = entry.card;
    let mut facts = entry.facts();
    if highlights.breakpoints.contains(&card.id) {
        facts.push(say!("outline-has-breakpoint"));
    }
    if let Some(verdict) = highlights.verdicts.get(&card.id) {
        facts.push(say!("outline-worth", worth = &verdict.words));
    }
    facts
}

/// While "Why?" shows a move.
fn part_in_run<'a>(id: &str, highlights: &Highlights) -> Option<Group<'a, Message>> {
    let (icon, words) = match highlights.run.as_ref()?.get(id) {
        _ if highlights.current.as_deref() == Some(id) => (Icon::Forward, say!("outline-run-is-here")),
        Some(0.0) => (Icon::Check, say!("outline-ran")),
        Some(points) => (Icon::Check, say!("outline-ran-and-gave", points = number::signed(*points))),
        None => (Icon::Minus, say!("outline-did-not-run")),
    };
    Some(row![icon, small(words).width(Length::Fill)].gap(Gap::Tight))
}
