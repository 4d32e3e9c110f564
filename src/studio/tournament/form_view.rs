//! How the settings and the list of players look.

use super::form::{self, Form, NumberField, Player};
use super::message::Message;
use super::rules::title_of;
use crate::arena::tournament::System;
use crate::arena::workshop;
use crate::base::limits;
use crate::base::text::{say, text};
use crate::games::catalog::HouseRules;
use crate::studio::view::{
    Align, Button, ButtonSize, Gap, Icon, Length, Mood, Paragraph, Side, Tint, View, body, button, choices, column,
    complaint, face, field, labelled, list_item, notice, quiet, row, scrolling, shortened, strong,
};

pub fn settings(form: &Form, hides_seed: bool) -> View<'_, Message> {
    let (system, has_tables, seats) = (form.setup.system, form.setup.has_tables(), form.setup.seats());
    let name = field(say!("name"), &form.setup.name, |name| Message::Form(form::Message::Name(name)));
    let choice =
        |other: System| (other.title().to_string(), other == system, Message::Form(form::Message::System(other)));
    let number = |name: String, hint: String, which: NumberField| {
        let input = field(name, form.typed(which), move |typed| Message::Form(form::Message::Type(which, typed)));
        View::from(input.wrong(form.number(which).is_err()).labelled().width(Length::Fill)).hint(hint, Side::Below)
    };
    let [games, about_games] = form.setup.games_field().map(|words| words.to_string());
    let numbers = row![
        number(games, about_games, NumberField::Games),
        number(say!("field-opening"), say!("field-opening-about"), NumberField::Opening),
        (!hides_seed || form.number(NumberField::Seed).is_err()).then(|| number(
            say!("field-seed"),
            say!("field-seed-about"),
            NumberField::Seed
        )),
    ];
    let rules = row![
        body(rules_in_words(&form.all_rules())).width(Length::Fill),
        button(say!("change"), Message::EditRules).small()
    ];
    let settings = column![
        name.placeholder(form.setup.system_title()).labelled(),
        column![(!has_tables).then(|| choices(System::ALL.map(choice))), quiet(form.setup.rules_in_words())],
        numbers.align_y(Align::Start),
        labelled(say!("house-rules"), rules.align_y(Align::Start)),
    ];

    let ticked = form.ticked().filter(|player| player.refusal.is_none()).count();
    let can_fill_up = has_tables && (1..seats).contains(&ticked);
    let fill_up = can_fill_up.then(|| {
        let tick = View::from(if form.fills_up { Icon::Ticked } else { Icon::Unticked });
        let message = Message::Form(form::Message::FillUp(!form.fills_up));
        list_item(row![tick, body(say!("tables-fill-up"))], form.fills_up, message)
    });
    let count = if can_fill_up && form.fills_up { seats } else { ticked };
    let state = match form.settings() {
        Err(cause) => complaint(cause),
        Ok(_) if has_tables && count < seats => quiet(say!("tables-tick-more", firms = seats, missing = seats - count)),
        Ok(setup) if has_tables => {
            let markets = setup.games_in_words(setup.planned_games(count));
            quiet(say!("tables-plan", firms = count, each = setup.markets_each(count), markets = markets))
        }
        Ok(_) if count < 2 => quiet(say!("tick-two")),
        Ok(setup) => {
            quiet(say!("plan", players = count, games = text!("count-games", count = setup.planned_games(count))))
        }
    };
    let can_run = count >= seats && form.settings().is_ok();
    let run = |label: Paragraph, as_show| {
        Button::new(label.width(Length::Fill).align(Align::Centre), can_run.then_some(Message::Run { as_show }))
            .width(Length::Fill)
    };
    column![
        scrolling(settings.gap(Gap::Wide)).height(Length::Fill),
        state,
        fill_up,
        run(strong(say!("run")), false).primary(),
        View::from(run(body(say!("run-as-show")), true)).hint(say!("run-as-show-about"), Side::Above)
    ]
    .into()
}

pub fn rules_in_words(rules: &HouseRules) -> String {
    let mut sentences = Vec::new();
    if !rules.forbid.is_empty() {
        let titles: Vec<String> = rules.forbid.iter().map(|name| title_of(name)).collect();
        sentences.push(say!("rules-forbid", names = titles.join(", ")));
    }
    if rules.max_steps < limits::STEPS {
        sentences.push(say!("rules-steps", steps = rules.max_steps));
    }
    if sentences.is_empty() { say!("rules-none") } else { sentences.join(" ") }
}

pub fn players(form: &Form, is_wide: bool, shows_files: bool) -> View<'_, form::Message> {
    let error = form.error.as_ref().map(|error| notice(Mood::Bad, body(error)).width(Length::Fill));
    let waiting = form.empty_folders.first().filter(|_| shows_files).map(|folder| {
        notice(Mood::Tip, body(say!("folder-still-empty", folder = folder.file_name()))).width(Length::Fill)
    });
    let mut list = column![error, waiting].gap(Gap::Hair);
    let mut index = 0;
    for members in form.players.chunk_by(|a, b| a.listed.group == b.listed.group) {
        list = list.push(group_head(form, members));
        for player in members {
            list = list.push(player_line(form, player, index, is_wide));
            index += 1;
        }
    }
    scrolling(list).height(Length::Fill).into()
}

fn group_head<'a>(form: &Form, members: &[Player]) -> View<'a, form::Message> {
    let group = members[0].listed.group;
    let title = match &form.source {
        _ if members.iter().all(|player| player.hand_in.is_some()) => say!("group-hand-ins"),
        Some(path) if group == workshop::Group::Listed => say!("listed-in", file = path.file_name()),
        _ => group.title().to_string(),
    };
    let has_all = members.iter().all(|player| form.is_ticked(player) || player.refusal.is_some());
    let label = if has_all { say!("tick-none") } else { say!("tick-all") };
    let name = format!("{label}: {title}");
    let tick_all = button(label, form::Message::TickAll(group, !has_all)).quiet().size(ButtonSize::Small).named(name);
    row![quiet(title), View::Spacer, tick_all].padding(Gap::Hair, Gap::Zero).into()
}

fn player_line<'a>(form: &Form, player: &Player, index: usize, is_wide: bool) -> View<'a, form::Message> {
    let is_ticked = form.is_ticked(player);
    let shown = player.listed.face().filter(|_| form.setup.game.market().is_none());
    let shown = shown.map(|own| face(if is_ticked { own.glad() } else { own }, 36.0));
    let tick = View::from(if is_ticked { Icon::Ticked } else { Icon::Unticked });
    let warning = |words: &str| quiet(shortened(words, 1400.0)).tint(Tint::Warning);
    let (sign, about) = match &player.refusal {
        Some(reason) if player.listed.candidate.is_skipped => {
            (Mood::Tip.into(), quiet(shortened(&say!("skipped-here", reason = reason), 1400.0)))
        }
        Some(cause) => (Mood::Warning.into(), warning(cause)),
        None => (tick, quiet(shortened(&player.listed.about, 900.0))),
    };
    let name = body(shortened(&player.listed.title, 240.0));
    let line = if is_wide {
        row![sign, shown, name.width(244.0), about.width(Length::Fill)]
    } else {
        row![sign, shown, column![name, about].gap(Gap::Zero)]
    };
    if player.refusal.is_some() {
        line.padding(Gap::Tight, Gap::Normal).into()
    } else {
        list_item(line, is_ticked, form::Message::Tick(index, !is_ticked)).into()
    }
}
