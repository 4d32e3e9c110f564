//! The panel for whatever is selected: a block, several, a wire, or the strategy itself.

use iced::widget::{Column, Row, column, row};
use iced::{Center, Element, Fill};

use super::{Build, Message, block_form};
use crate::base::text::{Language, Text, printable, say};
use crate::engine::diagram::Port;
use crate::engine::strategy::check::Finding;
use crate::engine::strategy::declaration::{Body, Declaration};
use crate::engine::strategy::{NoMove, Node, reference};
use crate::studio::editor::{Command, Edit, Property, tips};
use crate::window::look::{GAP, SMALL, TIGHT};
use crate::window::old::{
    Icon, Mood, body, button, choices, complaint, field, heading, labelled, list_item, notice, quiet, tool,
};

pub const PART_FIELD: &str = "part";

/// The checker speaks of keys and files. On the canvas, a pupil sees neither.
pub fn in_plain_words(finding: &Finding) -> String {
    match finding.problem.message.key() {
        _ if finding.place.is_none() => finding.problem.to_string(),
        "unreachable" => say!("plain-unreachable"),
        "needs-loop" => say!("plain-needs-loop"),
        "no-start" => say!("plain-no-start"),
        _ => finding.problem.message.to_string(),
    }
}

fn finding_notice<'a>(finding: &Finding) -> Element<'a, Message> {
    notice(
        if finding.problem.is_error() { Mood::Bad } else { Mood::Warning },
        body(in_plain_words(finding)).size(SMALL),
    )
    .width(Fill)
    .into()
}

fn actions<'a>(buttons: impl IntoIterator<Item = Option<(String, Message)>>) -> Element<'a, Message> {
    let buttons = buttons.into_iter().flatten().map(|(label, message)| button(label, message).padding([3, 9]).into());
    Row::with_children(buttons).spacing(TIGHT).wrap().into()
}

impl Build {
    pub(super) fn inspector(&self) -> Element<'_, Message> {
        let editor = &self.editor;
        let command = |label, command| (!editor.is_read_only()).then_some((label, Message::Command(command)));
        let content = match (editor.selected_node(), editor.selection().len()) {
            (Some((id, node)), _) => self.block_panel(id, node),
            (None, 0) if editor.selected_wire().is_some() => {
                column![
                    heading(say!("wire")),
                    actions([
                        command(say!("insert-block"), Command::AskForBlock),
                        command(say!("delete"), Command::Delete)
                    ])
                ]
            }
            (None, 0) => self.strategy_panel(),
            (None, count) => column![
                heading(say!("count-blocks", count = count)),
                actions([
                    command(say!("group"), Command::Group),
                    command(say!("switch-off-or-on"), Command::SwitchOnOrOff),
                    command(say!("duplicate"), Command::Duplicate),
                    command(say!("delete"), Command::Delete),
                ]),
            ],
        };
        content.spacing(GAP).into()
    }

    /// A text field that shows what is being typed, and under it why that cannot be taken.
    pub(super) fn typed_field<'a>(
        &'a self,
        key: &str,
        value: &str,
        edit: impl Fn(&str) -> Result<Edit, Text> + 'a,
    ) -> Column<'a, Message> {
        let typing = self.typing.as_ref().filter(|typing| typing.field == key);
        let id = iced::widget::Id::from(key.to_owned());
        let (key, fault) = (key.to_owned(), typing.and_then(|typing| typing.complaint.as_ref()));
        let on_input = move |text: String| Message::Typed(key.clone(), text.clone(), edit(&text));
        column![
            field("", typing.map_or(value, |typing| &typing.text), fault.is_some(), on_input)
                .id(id)
                .on_submit(Message::DoneTyping),
            fault.map(|fault| complaint(fault.to_string()))
        ]
        .spacing(2)
    }

    fn block_panel<'a>(&'a self, id: &'a String, node: &'a Node) -> Column<'a, Message> {
        let editor = &self.editor;
        let (block, can_edit) = (editor.library().get(&node.block), !editor.is_read_only());
        let findings =
            editor.findings_here().filter(|(node, _)| *node == id).map(|(_, finding)| finding_notice(finding));
        let mut panel = column![heading(block.map_or_else(|| printable(&node.block), |block| block.title()))]
            .extend(findings)
            .push(self.tip(id));
        if let Some(block) = block.filter(|_| can_edit) {
            panel =
                panel.extend(block.parameters_for(node).map(|parameter| self.parameter(id, node, block, parameter)));
        }
        let used = block.and_then(|block| block.strategy_parameter()?.typed_in(node));
        let part = used.filter(|name| can_edit && editor.document().parts.contains_key(*name));
        panel = panel.push(part.map(|part| self.part_name(part)));
        let strays =
            node.with.keys().filter(|name| block.is_some_and(|block| can_edit && block.parameter(name).is_none()));
        let remove = |name: &String| {
            Some((
                say!("remove-parameter", name = name),
                Message::Edit(Edit::RemoveParameter { node: id.clone(), name: name.clone() }),
            ))
        };
        let strays: Vec<_> = strays.map(remove).collect();
        let label = self.typed_field(&format!("{id} label"), node.label.as_deref().unwrap_or_default(), |label| {
            Ok(Edit::SetLabel { node: id.clone(), label: label.to_owned() })
        });
        let example = block.and_then(|block| Some(reference::example_in_words(block, block.example.as_ref()?)));
        panel
            .push(block.map(|block| quiet(block.help())))
            .push(actions(strays.into_iter().chain(self.block_actions(id, node, block.map(|block| &**block)))))
            .push(can_edit.then(|| labelled(say!("label"), label)))
            .push(example.map(|example| quiet(example.to_string())))
    }

    fn part_name<'a>(&'a self, part: &'a str) -> Element<'a, Message> {
        let rename = move |to: &str| Ok(Edit::RenamePart { from: part.to_owned(), to: to.to_owned() });
        labelled(say!("part-name"), self.typed_field(PART_FIELD, part, rename)).into()
    }

    fn block_actions(&self, id: &str, node: &Node, block: Option<&Declaration>) -> Vec<Option<(String, Message)>> {
        let editor = &self.editor;
        let (can_edit, runs) = (!editor.is_read_only(), block.is_none_or(|block| !block.is_comment));
        let command =
            |label, command, is_offered: bool| (can_edit && is_offered).then_some((label, Message::Command(command)));
        let uses = block.and_then(Declaration::strategy_parameter).and_then(|parameter| parameter.typed_in(node));
        let is_home_made = block.is_some_and(|block| matches!(block.body, Body::Script { .. }));
        let breakpoint =
            if self.probe.has_breakpoint(editor, id) { say!("remove-breakpoint") } else { say!("set-breakpoint") };
        vec![
            editor
                .diagram()
                .card(id)
                .filter(|card| card.opens)
                .map(|_| (say!("look-inside"), Message::Open(id.to_owned()))),
            uses.filter(|name| can_edit && !editor.document().parts.contains_key(*name))
                .map(|_| (say!("adopt"), Message::Edit(Edit::Adopt(id.to_owned())))),
            is_home_made.then(|| {
                (say!("open-script"), Message::BlockForm(block_form::Message::Open(Some(node.block.clone()))))
            }),
            command(if node.is_off { say!("switch-on") } else { say!("switch-off") }, Command::SwitchOnOrOff, runs),
            runs.then(|| (breakpoint, Message::Breakpoint(id.to_owned()))),
            command(say!("make-start"), Command::MakeStart, runs && editor.graph().start.as_deref() != Some(id)),
            command(say!("duplicate"), Command::Duplicate, true),
            command(say!("delete"), Command::Delete, true),
        ]
    }

    fn tip(&self, id: &str) -> Option<Element<'_, Message>> {
        let editor = &self.editor;
        let tip = tips::skipped_rules(editor.graph(), editor.library())
            .into_iter()
            .find(|tip| tip.node == id && !editor.is_read_only())?;
        let exit = editor.diagram().card(id)?.exits.iter().find(|tab| tab.name == tip.exit)?.word.clone();
        let words = say!("tip-skipped", exit = &exit, rule = editor.diagram().card(&tip.rule)?.lines.join(" "));
        let mend = button(
            say!("tip-mend", exit = exit),
            Message::Edit(Edit::Connect { from: Port::exit(id, &tip.exit), to: tip.rule }),
        )
        .padding([3, 9]);
        Some(notice(Mood::Tip, column![body(words).size(SMALL), mend].spacing(TIGHT)).width(Fill).into())
    }

    fn strategy_panel(&self) -> Column<'_, Message> {
        let (editor, document) = (&self.editor, self.editor.document());
        let view = editor.trail().last();
        let back = || actions([Some((say!("go-back"), Message::BackTo(editor.trail().len() - 1)))]);
        if let Some(view) = view.filter(|view| view.is_foreign()) {
            let is_block = matches!(view.origin(), Some(crate::engine::strategy::Origin::Block(_)));
            return column![
                heading(view.title()),
                body(if is_block { say!("block-body-about") } else { say!("foreign-about") }),
                back()
            ];
        }
        if let Some(part) = view.and_then(|view| view.part.as_ref()) {
            return column![self.part_name(part), quiet(say!("part-about")), back()];
        }
        let describe = |label, property, value: Option<&String>| {
            labelled(
                label,
                self.typed_field(&format!("{property:?}"), value.map_or("", String::as_str), move |text| {
                    Ok(Edit::Describe(property, text.to_owned()))
                }),
            )
        };
        // A bundled strategy's file has its idea in English.
        let is_untouched = !editor.can_undo() && Language::current() != Language::English;
        let about = if is_untouched { editor.source().about() } else { document.about.clone() };
        let general = editor
            .report()
            .findings
            .iter()
            .filter(|finding| finding.place.as_ref().is_none_or(|place| place.node.is_none()));
        let part = |key: &String| {
            let remove = tool(Icon::Trash, say!("delete"), Message::Edit(Edit::DeletePart(key.clone())));
            row![list_item(body(printable(key)), false, Message::OpenPart(key.clone())), remove].align_y(Center).into()
        };
        let no_move = [(say!("no-move-random"), NoMove::Random), (say!("no-move-forfeit"), NoMove::Forfeit)];
        let has_veto = document.no_move == NoMove::Forfeit
            || document.graphs().any(|(_, graph)| graph.nodes.values().any(|node| node.block == "veto"));
        let no_move = choices(
            no_move.map(|(name, no_move)| (name, no_move == document.no_move, Message::Edit(Edit::SetNoMove(no_move)))),
        );
        Column::with_children(
            general.filter(|finding| finding.problem.message.key() != "no-blocks").take(10).map(finding_notice),
        )
        .push(quiet(say!("strategy-about")))
        .push(describe(say!("name"), Property::Name, Some(&document.name)))
        .push(describe(say!("idea"), Property::About, about.as_ref()))
        .push(describe(say!("author"), Property::Author, document.author.as_ref()))
        .push(has_veto.then(|| labelled(say!("no-move"), no_move)))
        .push(
            (!document.parts.is_empty())
                .then(|| labelled(say!("parts"), Column::with_children(document.parts.keys().map(part)))),
        )
    }
}
