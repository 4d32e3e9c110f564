//! Chooses one of a market's options: with buttons among a few, and with a slider among many.

use crate::base::text::say;
use crate::engine::game::MarketDecision;
use crate::studio::view::{
    Button, ButtonSize, Gap, Group, Icon, Length, Slider, View, choices, column, heading, labelled, quiet, row,
};

/// Under the decision's title. `chosen` and what `on_choose` gets are places among the options. Choosing commits to nothing.
pub fn decision_control<'a, M: 'a>(
    decision: &MarketDecision,
    chosen: usize,
    on_choose: impl Fn(usize) -> M + 'a,
) -> Group<'a, M> {
    let title = decision.title.to_string();
    if decision.has_few_options() {
        let options = decision.options.iter().enumerate();
        let buttons = choices(options.map(|(place, option)| (option.label.clone(), place == chosen, on_choose(place))));
        return labelled(title, buttons);
    }
    let chosen = chosen.min(decision.options.len() - 1);
    let head = row![quiet(&title), View::Spacer, heading(&decision.options[chosen].label)];
    column![head, option_slider(&title, decision, chosen, on_choose)].gap(Gap::Zero).width(Length::Fill)
}

/// The slider alone, between a minus and a plus. `name` is for screen readers.
pub fn option_slider<'a, M: 'a>(
    name: &str,
    decision: &MarketDecision,
    chosen: usize,
    on_choose: impl Fn(usize) -> M + 'a,
) -> Group<'a, M> {
    let last = decision.options.len().saturating_sub(1);
    let step = |icon: Icon, name: String, place: Option<usize>| {
        Button::new(icon, place.map(&on_choose)).size(ButtonSize::Tool).named(name)
    };
    let less = step(Icon::Minus, say!("option-less", name = name), chosen.checked_sub(1));
    let more = step(Icon::Plus, say!("option-more", name = name), (chosen < last).then_some(chosen + 1));
    let value = decision.options.get(chosen).map(|option| option.label.clone()).unwrap_or_default();
    let slider = Slider { name: name.to_owned(), place: chosen, last, value, on_slide: Box::new(on_choose) };
    row![less, View::Slider(slider), more].width(Length::Fill)
}
