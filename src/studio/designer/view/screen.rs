//! The whole screen: the rules on one side of the board, and their assessment on the other.

use crate::base::text::say;
use crate::games::defined::sentences;
use crate::studio::designer::message::{Message, Tab};
use crate::studio::designer::model::{Caption, Value};
use crate::studio::designer::state::Designer;
use crate::studio::request::Screen;
use crate::studio::view::{
    Align, ButtonSize, Gap, Group, Icon, Length, Mood, Tint, View, body, button, column, field, icon_and_label,
    labelled, notice, prose_area, quiet, row, scrolling, small, split, strong, tabs, title, tool,
};

/// In less width, the board gets the room of the words that it can do without.
const PHONE: f32 = 640.0;

impl Designer {
    /// `width` is the whole studio's.
    pub fn view(&self, width: f32) -> View<'_, Message> {
        let names = [
            (Tab::Board, say!("design-tab-board")),
            (Tab::Rules, say!("design-tab-rules")),
            (Tab::Words, say!("design-tab-words")),
        ];
        let bar = tabs(names.map(|(tab, name)| (name, tab == self.tab, Message::Show(tab))));
        let content = match self.tab {
            Tab::Board => self.board_panel(),
            Tab::Rules => self.rules_panel(),
            Tab::Words => self.in_words(),
        };
        let panel = column![bar, scrolling(content.width(Length::Fill)).height(Length::Fill)];
        let main = match self.open_value() {
            _ if self.tab == Tab::Board => self.painting_easel(width < PHONE),
            Some((rule, Value::Area(place, area))) => self.marking_easel(rule, place, area),
            _ => self.trial_view(width < PHONE),
        };
        let main =
            main.width(Length::Fill).height(Length::Fill).align_x(Align::Centre).padding(Gap::Normal, Gap::Normal);
        let screen = split(main).panel_before(say!("design-panel"), panel, (0.33 * width).clamp(320.0, 440.0));
        let screen = if self.is_board_large {
            screen
        } else {
            let assessment = scrolling(self.assessment.view().map(Message::Assessment)).height(Length::Fill);
            screen.panel_after(say!("design-assessment"), assessment, (0.25 * width).clamp(250.0, 360.0))
        };
        let failure = self.failure.as_ref().map(|problem| {
            let words = small(say!("design-not-saved", cause = problem.message.clone())).width(Length::Fill);
            notice(Mood::Bad, row![words, button(say!("think-again"), Message::Save).small()]).width(Length::Fill)
        });
        column![self.toolbar(), View::Divider, failure, screen].gap(Gap::Zero).into()
    }

    fn toolbar(&self) -> Group<'_, Message> {
        let if_playable = |message| self.design.game().map(|_| message);
        let typed = self.design.caption(Caption::Name);
        let name = field(say!("design-name"), typed, |typed| Message::Write(Caption::Name, typed));
        let games =
            icon_and_label(Icon::Folder, say!("design-games"), Message::OfferGames).quiet().size(ButtonSize::Menu);
        let is_saved = self.filing.is_some() && !self.has_changes();
        let keeping = if self.is_in_browser() {
            row![is_saved.then(|| quiet(say!("design-saved")).one_line())]
        } else {
            let words = if is_saved { say!("design-saved") } else { say!("save") };
            row![button(words, (!is_saved).then_some(Message::Save)).quiet().size(ButtonSize::Menu)]
        };
        let size_name = if self.is_board_large { say!("design-smaller-board") } else { say!("design-larger-board") };
        let onward = row![
            icon_and_label(Icon::Play, say!("design-play"), if_playable(Message::LeadOn(Screen::Play))),
            icon_and_label(Icon::Blocks, say!("design-build"), if_playable(Message::LeadOn(Screen::Build))).primary(),
        ];
        row![
            row![games].folding(3),
            name.placeholder(say!("design-name")).width(190.0),
            tool(Icon::Undo, say!("undo"), self.design.can_undo().then_some(Message::Undo)),
            row![tool(Icon::Redo, say!("redo"), self.design.can_redo().then_some(Message::Redo))].folding(5),
            keeping.gap(Gap::Hair).folding(2),
            View::Spacer,
            row![tool(Icon::Fit, size_name, Message::EnlargeBoard(!self.is_board_large))].folding(1),
            onward.folding(4),
        ]
        .gap(Gap::Tight)
        .bar()
    }

    fn in_words(&self) -> Group<'_, Message> {
        let typed = self.design.caption(Caption::About);
        let about = prose_area(say!("design-about"), typed, |typed| Message::Write(Caption::About, typed));
        let rules = (1..).zip(sentences::all(self.design.rules())).map(|(number, sentence): (u32, _)| {
            let number = strong(number).tint(Tint::Accent).align(Align::End).width(20.0);
            row![number, body(sentence).width(Length::Fill)].align_y(Align::Start)
        });
        column![title(self.name()), labelled(say!("design-about"), about)].extend(rules)
    }
}
