//! How the coach's tree looks, with its queries and its slow motion.

use super::coaching::{Message as Coach, TreeMessage};
use super::message::Message;
use super::state::Play;
use crate::base::scene::Rect;
use crate::base::text::say;
use crate::engine::game::{Outcome, Seat};
use crate::studio::board::token;
use crate::studio::explorer::{Explorer, Limits, Query, Slow, Stage, Way};
use crate::studio::view::{
    Align, Canvas, Cursor, Gap, Group, Icon, Length, Mood, Picture, Target, Tint, View, body, button, card, centred,
    choices, column, flow, heading, labelled, notice, quiet, row, small, strong, tool,
};

const CHILDREN: [usize; 5] = [2, 3, 5, 10, 60];
const DEPTHS: [usize; 4] = [1, 2, 3, 4];

fn to_tree(message: TreeMessage) -> Message {
    Message::Coach(Coach::Tree(message))
}

impl Play {
    pub(super) fn tree_panel(&self) -> Group<'_, Message> {
        let Some(explorer) = &self.coaching.explorer else { return column![self.coach_is_silent()] };
        let is_slow = explorer.slow.is_some();
        let modes = [
            (say!("tree-whole"), !is_slow, Message::Coach(Coach::SlowMotion(false))),
            (say!("tree-slow"), is_slow, Message::Coach(Coach::SlowMotion(true))),
        ];
        let controls = match &explorer.slow {
            Some(slow) => self.slow_controls(slow),
            None => self.queries(),
        };
        let limits = self.coaching.limits;
        let limit = |number: usize, new: Limits| (number.to_string(), new == limits, to_tree(TreeMessage::Limit(new)));
        let children = CHILDREN.map(|children| limit(children, Limits { children, ..limits }));
        let depths = DEPTHS.map(|depth| limit(depth, Limits { depth, ..limits }));
        column![
            choices(modes),
            controls,
            View::Divider,
            labelled(say!("tree-most-children"), choices(children)),
            labelled(say!("tree-depth"), choices(depths)),
        ]
    }

    fn queries(&self) -> Group<'_, Message> {
        let aim = self.coaching.aim();
        let asked = self.coaching.asked.as_ref();
        let choice = |words: String, query: Query| {
            let is_asked = asked.is_some_and(|(asked, _)| *asked == query);
            (words, is_asked, to_tree(TreeMessage::Ask(query)))
        };
        let aims = Outcome::seen_by(Seat::First).map(|outcome| {
            (self.game.outcome_in_words(outcome).to_string(), outcome == aim, to_tree(TreeMessage::Aim(outcome)))
        });
        let ways = Way::ALL.map(|way| choice(way.title().to_string(), Query::To(aim, way)));
        let seats = Seat::BOTH.map(|seat| choice(self.game.seat_in_words(seat).to_string(), Query::BestFor(seat)));
        column![
            labelled(say!("paths-ending"), choices(aims)),
            labelled(say!("paths-which"), choices(ways)),
            labelled(say!("paths-best-for"), choices(seats)),
            asked.map(|(_, found)| notice(Mood::Tip, small(found)).width(Length::Fill)),
        ]
    }

    fn slow_controls(&self, slow: &Slow) -> Group<'_, Message> {
        let run_or_pause = if self.coaching.is_running { say!("pause") } else { say!("slow-run") };
        let buttons = flow![
            button(say!("slow-step"), to_tree(TreeMessage::Step)).primary(),
            button(run_or_pause, Message::Coach(Coach::RunOrPause)),
            button("+10", to_tree(TreeMessage::Skip(10))),
            button("+100", to_tree(TreeMessage::Skip(100))),
        ];
        let stages = (1..).zip(Stage::ALL).map(|(number, stage)| {
            let words = format!("{number}. {}", stage.title());
            if stage == slow.stage { strong(words).tint(Tint::Accent) } else { body(words).tint(Tint::Muted) }
        });
        column![
            buttons.gap(Gap::Tight),
            heading(say!("slow-number", number = slow.number())),
            Group::column(stages).gap(Gap::Hair),
            notice(Mood::Tip, small(slow.caption(&self.game))).width(Length::Fill).height(84.0),
        ]
    }

    pub(super) fn tree_view<'a>(&'a self, explorer: &'a Explorer) -> Group<'a, Message> {
        let legend =
            |seat: Seat| row![token(&self.game, seat, 16.0), quiet(self.game.seat_in_words(seat))].gap(Gap::Tight);
        let foot = row![
            legend(Seat::First),
            legend(Seat::Second),
            quiet(if explorer.uses_fingers() { say!("tree-hint-tap") } else { say!("tree-hint") }).width(Length::Fill),
            tool(Icon::Fit, say!("fit"), to_tree(TreeMessage::Fit))
        ];
        let tree = View::Layers(vec![tree_picture(explorer).into(), explorer.inspected_facts().map(facts).into()]);
        column![tree, View::Divider, foot.gap(Gap::Wide).padding(Gap::Hair, Gap::Wide)].gap(Gap::Zero)
    }
}

/// Over the foot of the tree. The first fact is the heading.
fn facts<'a>(facts: Vec<String>) -> Group<'a, Message> {
    let rest = facts.get(1..).unwrap_or_default().join(" · ");
    let words = column![facts.first().map(strong), small(rest)].gap(Gap::Hair);
    centred(card(words).max_width(520.0)).align_y(Align::End).padding(Gap::Normal, Gap::Normal)
}

fn tree_picture(explorer: &Explorer) -> Picture<'_, Message> {
    let canvas = Canvas {
        size: explorer.camera.size,
        follows_pointer: false,
        on_pointer: Box::new(|pointer| to_tree(TreeMessage::Pointer(pointer))),
        cursor: Box::new(|at| if explorer.is_clickable(at) { Cursor::Finger } else { Cursor::Grab }),
        world: Box::new(|palette| explorer.world(palette)),
    };
    let target = |(name, area): (String, Rect)| Target::new(name, area, to_tree(TreeMessage::Toggle(area.centre())));
    Picture::new(Length::Fill, Length::Fill, |surface| explorer.scene(surface.palette, surface.hover))
        .named(say!("tab-tree"))
        .canvas(canvas)
        .targets(move |_| explorer.cards_in_view().into_iter().map(target).collect())
}
