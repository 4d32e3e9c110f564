//! The form's fields: the names and figures first, then the story, and the rarely used ones folded away.

use super::draft::{Entry, Fault};
use super::form::{Change, Message, ScenarioForm};
use crate::base::text::{Text, say, text};
use crate::games::catalog::{Dial, Label, Today};
use crate::studio::view::{
    Align, Gap, Group, Icon, Length, Side, View, choices, column, complaint, field, flow, icon_and_label, labelled,
    prose_area, quiet, row, strong,
};

const IN_A_ROW: usize = 3;

impl ScenarioForm {
    pub(super) fn fields(&self) -> Group<'_, Message> {
        let (rare, usual): (Vec<Dial>, Vec<Dial>) =
            self.draft.dials().into_iter().partition(|dial| dial.is_rare(self.draft.trade));
        let is_wrong_inside = rare.iter().any(|dial| self.is_wrong(Entry::Dial(*dial)));
        let is_open = self.shows_rare || is_wrong_inside;
        let fold = if is_open { Icon::Up } else { Icon::Down };
        let fold = icon_and_label(fold, say!("market-more"), Message::Change(Change::ShowRare(!is_open)));
        let mut all = column![self.names()].extend(self.groups(&usual)).push(self.story()).push(fold.quiet().small());
        if is_open {
            all = all.extend(self.groups(&rare));
        }
        all.gap(Gap::Wide).width(Length::Fill)
    }

    fn names(&self) -> Group<'_, Message> {
        let line = |label: Label, example: String| self.field(Entry::Label(label), example, label.help());
        let names = row![
            line(Label::Name, String::new()),
            line(Label::Product, say!("market-product-example")),
            line(Label::Currency, say!("market-currency-example")),
        ];
        let entries = [Label::Name, Label::Product, Label::Currency].map(Entry::Label);
        column![names.align_y(Align::End), self.fault_among(&entries)].gap(Gap::Tight)
    }

    /// It comes after the figures, so that a tablet shows all of those at once.
    fn story(&self) -> Group<'_, Message> {
        let story = Entry::Label(Label::Story);
        let area = prose_area(story.title(), self.draft.get(story), move |typed| typing(story, typed));
        column![labelled(say!("market-story-for-all"), area), self.fault_among(&[story])].gap(Gap::Tight)
    }

    /// The trade's groups, each with those of `shown` that are in it.
    fn groups(&self, shown: &[Dial]) -> Vec<Group<'_, Message>> {
        let mut groups = Vec::new();
        for (title, dials) in self.draft.trade.dial_groups() {
            let dials: Vec<Dial> = dials.iter().copied().filter(|dial| shown.contains(dial)).collect();
            if !dials.is_empty() {
                groups.push(self.group(Text::new(*title), &dials));
            }
        }
        groups
    }

    fn group(&self, title: Text, dials: &[Dial]) -> Group<'_, Message> {
        let (numbers, worded): (Vec<Dial>, Vec<Dial>) = dials.iter().partition(|dial| dial.words().is_empty());
        let is_suggested = self.draft.is_from_today && dials.contains(&Dial::PriceStep);
        let head = flow![strong(title), is_suggested.then(|| quiet(say!("market-prices-suggested")))];
        let mut group = column![head.align_y(Align::End)].gap(Gap::Tight);
        if dials.iter().any(|dial| Today::DIALS.contains(dial) || *dial == Dial::DemandModel) {
            group = group.push(self.way_to_demand());
        }
        // The three figures of the loss read as one sentence, so they share a row.
        let parts = numbers.chunk_by(|_, next| *next != Dial::DearerBy);
        for some in parts.flat_map(|part| part.chunks(IN_A_ROW)) {
            let fields = some.iter().map(|dial| {
                self.field(Entry::Dial(*dial), self.draft.placeholder(*dial, self.scenario()), dial.help())
            });
            let filling = (some.len()..IN_A_ROW).map(|_| View::Spacer);
            group = group.push(Group::row(fields).extend(filling).align_y(Align::End));
        }
        group = group.push(dials.contains(&Dial::ToRivals).then(|| quiet(say!("market-rivals-assumed"))));
        let entries: Vec<Entry> = dials.iter().copied().map(Entry::Dial).collect();
        group.push(self.fault_among(&entries)).extend(worded.into_iter().map(|dial| self.choice(dial)))
    }

    fn way_to_demand(&self) -> View<'_, Message> {
        let ways = [(text!("market-from-today"), true), (text!("market-directly"), false)];
        choices(ways.map(|(words, is_from_today)| {
            let is_chosen = is_from_today == self.draft.is_from_today;
            (words.to_string(), is_chosen, Message::Change(Change::FromToday(is_from_today)))
        }))
    }

    fn choice(&self, dial: Dial) -> View<'_, Message> {
        let entry = Entry::Dial(dial);
        let options = dial.words().iter().enumerate().map(|(place, word)| {
            (dial.show(place as f64), self.draft.get(entry) == *word, typing(entry, (*word).to_owned()))
        });
        View::from(labelled(dial.title(), choices(options))).hint(dial.help(), Side::Above)
    }

    fn field(&self, entry: Entry, placeholder: String, help: Text) -> View<'_, Message> {
        let input = field(entry.title(), self.draft.get(entry), move |typed| typing(entry, typed))
            .placeholder(placeholder)
            .wrong(self.is_wrong(entry))
            .on_submit(self.reading.is_ok().then_some(Message::Apply { is_for_folder: false }));
        View::from(input.labelled()).hint(help, Side::Above)
    }

    fn is_wrong(&self, entry: Entry) -> bool {
        matches!(&self.reading, Err(Fault::Wrong(wrong, _)) if *wrong == entry)
    }

    fn fault_among(&self, entries: &[Entry]) -> View<'_, Message> {
        match &self.reading {
            Err(Fault::Wrong(wrong, cause)) if entries.contains(wrong) => complaint(cause).into(),
            _ => View::Nothing,
        }
    }
}

fn typing(entry: Entry, typed: String) -> Message {
    Message::Change(Change::Type(entry, typed))
}
