//! The tab for whatever is selected: a block, several, a wire, or the strategy itself.

use super::parts::{in_plain_words, mood_of};
use crate::base::text::{Language, printable, say};
use crate::engine::diagram::Port;
use crate::engine::strategy::check::Finding;
use crate::engine::strategy::declaration::{Body, Declaration};
use crate::engine::strategy::{NoMove, Node, Origin, reference};
use crate::studio::build::message::{Message, PART_FIELD};
use crate::studio::build::state::Build;
use crate::studio::editor::{Command, Edit, Property, TrailEntry, tips};
use crate::studio::face_picker;
use crate::studio::view::{
    Gap, Group, Icon, Length, Mood, View, body, button, choices, column, heading, labelled, list_item, notice, quiet,
    row, small, tool,
};
use crate::teach::lessons::Word;

const MOST_FINDINGS: usize = 10;

/// A small button's label and message.
type Action = (String, Message);

fn action_buttons<'a>(actions: impl IntoIterator<Item = Action>) -> Group<'a, Message> {
    Group::flow(actions.into_iter().map(|(label, message)| button(label, message).small())).gap(Gap::Tight)
}

fn finding_notice<'a>(finding: &Finding) -> Group<'a, Message> {
    notice(mood_of(finding), small(in_plain_words(finding))).width(Length::Fill)
}

impl Build {
    pub(super) fn inspector(&self) -> Group<'_, Message> {
        let editor = &self.editor;
        let selected = editor.selected_node();
        if let Some((id, node)) = selected.filter(|_| !self.outline.is_shown) {
            self.block_panel(id, node, View::Nothing)
        } else if editor.selection().len() > 1 {
            let mut commands =
                vec![(say!("group"), Command::Group), (say!("switch-off-or-on"), Command::SwitchOnOrOff)];
            commands.extend(self.duplicate_and_delete());
            self.command_panel(say!("count-blocks", count = editor.selection().len()), commands)
        } else if editor.selected_wire().is_some() {
            let commands = [(say!("insert-block"), Command::AskForBlock), (say!("delete"), Command::Delete)];
            self.command_panel(say!("wire"), commands.into())
        } else if let Some(entry) = editor.trail().last() {
            self.opened_graph_panel(entry)
        } else {
            self.strategy_panel()
        }
    }

    fn command_panel(&self, title: String, commands: Vec<(String, Command)>) -> Group<'_, Message> {
        let actions = commands.into_iter().map(|(label, command)| (label, Message::Command(command)));
        column![heading(title), (!self.editor.is_read_only()).then(|| action_buttons(actions))]
    }

    /// `wires` come after the parameters.
    pub(super) fn block_panel<'a>(
        &'a self,
        id: &'a str,
        node: &'a Node,
        wires: View<'a, Message>,
    ) -> Group<'a, Message> {
        let editor = &self.editor;
        let block = editor.library().get(&node.block).map(|block| &**block);
        let can_edit = !editor.is_read_only();
        let findings = editor.findings_here().filter(|(node, _)| *node == id);
        let mut panel = column![heading(block.map_or_else(|| printable(&node.block), Declaration::title))]
            .extend(findings.map(|(_, finding)| finding_notice(finding)));
        if can_edit && let Some(block) = block {
            panel = panel.push(self.tip(id));
            for parameter in block.parameters_for(node) {
                panel = panel.push(self.parameter(id, node, block, parameter));
            }
            if let Some(name) = used_strategy(node, block)
                && editor.document().parts.contains_key(name)
            {
                panel = panel.push(self.part_name(name));
            }
        }
        let example = block.and_then(|block| Some(reference::example_in_words(block, block.example.as_ref()?)));
        panel
            .push(wires)
            .push(block.map(|block| quiet(block.help())))
            .push(action_buttons(self.block_actions(id, node, block)))
            .push(can_edit.then(|| self.node_label(id, node)))
            .push(example.map(quiet))
    }

    fn node_label<'a>(&'a self, id: &'a str, node: &Node) -> Group<'a, Message> {
        let name = say!("label");
        let edit = move |label: &str| Ok(Edit::SetLabel { node: id.to_owned(), label: label.to_owned() });
        let label = node.label.as_deref().unwrap_or_default();
        labelled(&name, self.typed_field(&name, &format!("{id} label"), label, edit))
    }

    fn part_name<'a>(&'a self, part: &'a str) -> Group<'a, Message> {
        let name = say!("part-name");
        let rename = move |to: &str| Ok(Edit::RenamePart { from: part.to_owned(), to: to.to_owned() });
        labelled(&name, self.typed_field(&name, PART_FIELD, part, rename))
    }

    fn block_actions(&self, id: &str, node: &Node, block: Option<&Declaration>) -> Vec<Action> {
        let editor = &self.editor;
        let can_edit = !editor.is_read_only();
        let runs = block.is_none_or(|block| !block.is_comment);
        let mut actions = Vec::new();
        if can_edit && let Some(block) = block {
            for stray in node.with.keys().filter(|name| block.parameter(name).is_none()) {
                let remove = Edit::RemoveParameter { node: id.to_owned(), name: stray.clone() };
                actions.push((say!("remove-parameter", name = stray), Message::Edit(remove)));
            }
        }
        if editor.diagram().card(id).is_some_and(|card| card.opens) {
            actions.push((say!("look-inside"), Message::Open(id.to_owned())));
        }
        let used = block.and_then(|block| used_strategy(node, block));
        if can_edit && used.is_some_and(|name| !editor.document().parts.contains_key(name)) {
            actions.push((say!("adopt"), Message::Edit(Edit::Adopt(id.to_owned()))));
        }
        if block.is_some_and(|block| matches!(block.body, Body::Script { .. })) {
            actions.push((say!("open-script"), Message::OpenBlockForm(Some(node.block.clone()))));
        }
        if can_edit && runs {
            let label = if node.is_off { say!("switch-on") } else { say!("switch-off") };
            actions.push((label, Message::Command(Command::SwitchOnOrOff)));
        }
        if runs && (self.unlocked.has_word(Word::Breakpoint) || self.probe.has_breakpoint(editor, id)) {
            let label =
                if self.probe.has_breakpoint(editor, id) { say!("remove-breakpoint") } else { say!("set-breakpoint") };
            actions.push((label, Message::Breakpoint(id.to_owned())));
        }
        if can_edit && runs && editor.graph().start.as_deref() != Some(id) {
            actions.push((say!("make-start"), Message::Command(Command::MakeStart)));
        }
        if can_edit {
            for (label, command) in self.duplicate_and_delete() {
                actions.push((label, Message::Command(command)));
            }
        }
        actions
    }

    /// On a touch screen, the bar over the canvas has them.
    fn duplicate_and_delete(&self) -> Vec<(String, Command)> {
        if self.editor.uses_fingers() && !self.outline.is_shown {
            return Vec::new();
        }
        vec![(say!("duplicate"), Command::Duplicate), (say!("delete"), Command::Delete)]
    }

    fn tip(&self, id: &str) -> Option<Group<'_, Message>> {
        let editor = &self.editor;
        let tip = tips::skipped_rules(editor.graph(), editor.library()).into_iter().find(|tip| tip.node == id)?;
        let exit = &editor.diagram().card(id)?.exits.iter().find(|tab| tab.name == tip.exit)?.word;
        let words = say!("tip-skipped", exit = exit, rule = editor.diagram().card(&tip.rule)?.lines.join(" "));
        let connect = Edit::Connect { from: Port::exit(id, &tip.exit), to: tip.rule };
        let mend = button(say!("tip-mend", exit = exit), Message::Edit(connect)).small();
        Some(notice(Mood::Tip, column![small(words), mend].gap(Gap::Tight)).width(Length::Fill))
    }

    fn opened_graph_panel<'a>(&'a self, entry: &'a TrailEntry) -> Group<'a, Message> {
        let back = action_buttons([(say!("go-back"), Message::BackTo(self.editor.trail().len() - 1))]);
        match (entry.origin(), &entry.part) {
            (None, Some(part)) => column![self.part_name(part), quiet(say!("part-about")), back],
            (Some(Origin::Block(_)), _) => column![heading(entry.title()), body(say!("block-body-about")), back],
            _ => column![heading(entry.title()), body(say!("foreign-about")), back],
        }
    }

    fn strategy_panel(&self) -> Group<'_, Message> {
        let document = self.editor.document();
        // A bundled strategy's file has its idea in English.
        let is_translated = !self.editor.can_undo() && Language::current() != Language::English;
        let about = if is_translated { self.editor.source().about() } else { document.about.clone() };
        let general =
            self.findings_to_show().filter(|finding| finding.place.as_ref().is_none_or(|place| place.node.is_none()));
        Group::column(general.take(MOST_FINDINGS).map(finding_notice))
            .push(quiet(say!("strategy-about")))
            .push(self.editor.game.market().is_none().then(|| {
                face_picker::opener(self.editor.face(), self.editor.chosen_face().is_some(), 44.0, Message::ChooseFace)
            }))
            .push(self.property(say!("name"), Property::Name, Some(&document.name)))
            .push(self.property(say!("idea"), Property::About, about.as_deref()))
            .push(self.property(say!("author"), Property::Author, document.author.as_deref()))
            .push(self.no_move_choice())
            .push((!document.parts.is_empty()).then(|| self.part_list()))
    }

    fn property(&self, name: String, property: Property, value: Option<&str>) -> Group<'_, Message> {
        let edit = move |text: &str| Ok(Edit::Describe(property, text.to_owned()));
        labelled(&name, self.typed_field(&name, &format!("{property:?}"), value.unwrap_or_default(), edit))
    }

    /// Only where every move could be vetoed.
    fn no_move_choice(&self) -> Option<Group<'_, Message>> {
        let document = self.editor.document();
        let has_veto = document.graphs().any(|(_, graph)| graph.nodes.values().any(|node| node.block == "veto"));
        if !has_veto && document.no_move != NoMove::Forfeit {
            return None;
        }
        let options = [(say!("no-move-random"), NoMove::Random), (say!("no-move-forfeit"), NoMove::Forfeit)];
        let options =
            options.map(|(name, no_move)| (name, no_move == document.no_move, Message::Edit(Edit::SetNoMove(no_move))));
        Some(labelled(say!("no-move"), choices(options)))
    }

    fn part_list(&self) -> Group<'_, Message> {
        let mut list = column![].gap(Gap::Zero);
        for key in self.editor.document().parts.keys() {
            let open = list_item(body(printable(key)), false, Message::OpenPart(key.clone()));
            let delete = tool(
                Icon::Trash,
                say!("delete-named", name = printable(key)),
                Message::Edit(Edit::DeletePart(key.clone())),
            );
            list = list.push(row![open, delete].gap(Gap::Zero));
        }
        labelled(say!("parts"), list)
    }
}

fn used_strategy<'a>(node: &'a Node, block: &'a Declaration) -> Option<&'a str> {
    block.strategy_parameter()?.typed_in(node)
}
