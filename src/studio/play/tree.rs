//! How the coach's tree looks, with its queries and its slow motion.

use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill, mouse};

use super::coaching::Message as Coach;
use super::{Message, Play};
use crate::base::text::say;
use crate::engine::game::{Outcome, Seat};
use crate::studio::explorer::{Explorer, Limits, Query, Slow, Stage, Way};
use crate::window::look::{GAP, SMALL, TIGHT, WIDE};
use crate::window::old::{
    Icon, Mood, Picture, body, button, choices, heading, labelled, notice, quiet, rule_across, shaded, strong, token,
    tool,
};

const CHILDREN: [usize; 5] = [2, 3, 5, 10, 60];
const DEPTHS: [usize; 4] = [1, 2, 3, 4];

impl Play {
    pub(super) fn tree_controls(&self) -> Element<'_, Message> {
        let Some(explorer) = &self.coaching.explorer else { return self.coach_is_silent() };
        let (limits, is_slow) = (self.coaching.limits, explorer.slow.is_some());
        let modes = [
            (say!("tree-whole"), !is_slow, Coach::SlowMotion(false)),
            (say!("tree-slow"), is_slow, Coach::SlowMotion(true)),
        ];
        let children = CHILDREN.map(|children| {
            (children.to_string(), children == limits.children, Coach::Limit(Limits { children, ..limits }))
        });
        let depths =
            DEPTHS.map(|depth| (depth.to_string(), depth == limits.depth, Coach::Limit(Limits { depth, ..limits })));
        let controls = column![
            choices(modes),
            explorer.slow.as_ref().map_or_else(|| self.queries(), |slow| self.slow_controls(slow)).spacing(GAP + 2.0),
            rule_across(),
            labelled(say!("tree-most-children"), choices(children)),
            labelled(say!("tree-depth"), choices(depths)),
        ];
        Element::from(controls.spacing(GAP + 2.0)).map(Message::Coach)
    }

    fn queries(&self) -> Column<'_, Coach> {
        let (aim, asked) = (self.coaching.aim(), self.coaching.asked.as_ref());
        let chip =
            |words: String, query: Query| (words, asked.is_some_and(|(asked, _)| *asked == query), Coach::Ask(query));
        let best_for = |seat| chip(self.game.seat_in_words(seat).to_string(), Query::BestFor(seat));
        let aims = Outcome::seen_by(Seat::First)
            .map(|outcome| (self.game.outcome_in_words(outcome).to_string(), outcome == aim, Coach::Aim(outcome)));
        column![
            labelled(say!("paths-ending"), choices(aims)),
            labelled(
                say!("paths-which"),
                choices(Way::ALL.map(|way| chip(way.title().to_string(), Query::To(aim, way))))
            ),
            labelled(say!("paths-best-for"), choices(Seat::BOTH.map(best_for))),
            asked.map(|(_, found)| notice(Mood::Tip, body(found).size(SMALL)).width(Fill)),
        ]
    }

    fn slow_controls(&self, slow: &Slow) -> Column<'_, Coach> {
        let stage = |stage: Stage| {
            let words = format!("{}. {}", stage as usize + 1, stage.title());
            if stage == slow.stage {
                shaded(strong(words), Mood::Tip.shade())
            } else {
                shaded(body(words), |palette| palette.muted)
            }
            .into()
        };
        let buttons = row![
            button(say!("slow-step"), Coach::Step(None)).primary(),
            button(if self.coaching.is_running { say!("pause") } else { say!("slow-run") }, Coach::RunOrPause),
            button("+10", Coach::Step(Some(10))),
            button("+100", Coach::Step(Some(100))),
        ];
        column![
            buttons.spacing(TIGHT).wrap(),
            heading(say!("slow-number", number = slow.number())),
            Column::with_children(Stage::ALL.map(stage)).spacing(2),
            notice(Mood::Tip, body(slow.caption(&self.game).to_string()).size(SMALL))
                .width(Fill)
                .height(84)
                .align_y(Center),
        ]
    }

    pub(super) fn tree_view<'a>(&'a self, explorer: &'a Explorer) -> Element<'a, Message> {
        let canvas = Picture::new(Fill, Fill, |_, palette, hover| explorer.scene(palette, hover))
            .canvas(explorer.camera.size, false)
            .on_pointer(|pointer, _| Some(Coach::Pointer(pointer)))
            .stops(|_| explorer.stops())
            .cursor(
                |at, _| if explorer.is_clickable(at) { mouse::Interaction::Pointer } else { mouse::Interaction::Grab },
            );
        let legend = |seat: Seat| {
            row![token(&self.game, seat, 16.0), quiet(self.game.seat_in_words(seat).to_string())]
                .spacing(TIGHT)
                .align_y(Center)
        };
        let foot = row![
            legend(Seat::First),
            legend(Seat::Second),
            quiet(say!("tree-hint")).width(Fill),
            tool(Icon::Fit, say!("fit"), Coach::Fit)
        ];
        Element::from(column![canvas, rule_across(), foot.spacing(WIDE).padding([2.0, WIDE]).align_y(Center)])
            .map(Message::Coach)
    }
}
