//! The frame around the screens: the top bar, dialogs and the toast.

use iced::widget::text::Wrapping;
use iced::widget::tooltip::Position;
use iced::widget::{Stack, column, container, row};
use iced::{Bottom, Center, Element, Fill};

use super::app::{App, Message, Sheet};
use super::look::{self, GAP, WIDE};
use super::widgets::{
    Icon, Picture, Press, Tone, body, filler, gate, heading, notice, rule_across, shaded, shortened, strong, tabs,
    tool, with_hint,
};
use super::wish::{Intent, Screen, Wish};
use super::{files, preferences};
use crate::base::text::say;

use crate::base::scene::{Layer, Outline, point};

pub fn view(app: &App) -> Element<'_, Message> {
    let screen = match app.screen {
        Screen::Build => {
            let bar =
                row![files::bar(&app.files, &app.build).map(Message::Files), app.team.button().map(Message::Team)];
            app.build.view(bar.spacing(2).into(), Message::Build)
        }
        Screen::Play => app.play.view().map(Message::Play),
        Screen::Tournament => app.tournament.view().map(Message::Tournament),
        Screen::Lab => app.lab.view().map(Message::Lab),
        Screen::Lessons => with_rules(
            app,
            app.lessons.view(&app.settings.solved).map(|lesson| Message::Wish(Wish::Do(Intent::Lesson(lesson)))),
        ),
        Screen::HowToPlay => with_rules(app, app.how_to_play.view().map(Message::HowToPlay)),
    };
    let dialog = dialog(app);
    let toast = app.toast.as_ref().map(|(mood, words)| {
        let close = tool(Icon::Close, say!("close"), Message::Expire(app.toasts_shown));
        let toast = notice(*mood, row![container(body(words)).max_width(620), close].spacing(GAP).align_y(Center));
        container(iced::widget::opaque(toast)).center_x(Fill).height(Fill).align_y(Bottom).padding(56).into()
    });
    let stage = app.tournament.stage().map(|stage| stage.map(Message::Tournament));
    let window = gate(
        stage.unwrap_or_else(|| column![top_bar(app), rule_across(), screen].into()),
        dialog.is_some(),
        Message::PastedTooMuch,
    );
    let dialog = dialog.map(|dialog| gate(dialog, false, Message::PastedTooMuch));
    Stack::with_children([window].into_iter().chain(dialog).chain(toast)).width(Fill).height(Fill).into()
}

/// A board game has its rules beside the lessons.
fn with_rules<'a>(app: &App, page: Element<'a, Message>) -> Element<'a, Message> {
    let pages = [(say!("lessons-building"), Screen::Lessons), (say!("how-to-play"), Screen::HowToPlay)];
    let bar = tabs(pages.map(|(name, screen)| (name, screen == app.screen, Message::Go(screen))));
    let bar = container(bar).padding([5.0, GAP]).width(Fill).style(look::filled(|palette| palette.surface));
    if app.build.editor.game.pieces.is_some() { column![bar, rule_across(), page].into() } else { page }
}

fn dialog(app: &App) -> Option<Element<'_, Message>> {
    let of_files = app.files.dialog(&app.build).map(|dialog| dialog.view().map(Message::Files));
    of_files.or_else(|| match (app.sheet, app.screen) {
        _ if let Some(dialog) = app.host.dialog(&app.shown_game()) => Some(dialog.view().map(Message::Host)),
        _ if let Some(dialog) = app.team.dialog() => Some(dialog.view().map(Message::Team)),
        _ if let Some(form) = &app.scenario_form => {
            let is_for_team = app.files.team.is_some();
            Some(form.dialog(Message::Scenario, Message::ApplyScenario, Message::Show(None), is_for_team).view())
        }
        (Some(Sheet::Games), _) => Some(app.games_dialog().view()),
        (Some(Sheet::Sizes), _) => Some(app.sizes_dialog().view()),
        (Some(Sheet::Preferences), _) => {
            Some(preferences::dialog(&app.settings, app.largest_zoom, Message::Prefer, Message::Show(None)).view())
        }
        (Some(Sheet::Help), _) => Some(preferences::help(Message::Show(None)).view()),
        (None, Screen::Build) => app.build.dialog().map(|dialog| dialog.view().map(Message::Build)),
        (None, Screen::Play) => app.play.dialog().map(|dialog| dialog.view().map(Message::Play)),
        (None, Screen::Tournament) => app.tournament.dialog().map(|dialog| dialog.view().map(Message::Tournament)),
        (None, Screen::Lessons | Screen::HowToPlay | Screen::Lab) => None,
    })
}

fn top_bar(app: &App) -> Element<'_, Message> {
    let names = [
        say!("screen-build"),
        say!("screen-play"),
        say!("screen-tournament"),
        say!("screen-learn"),
        say!("screen-lab"),
    ];
    let screens = tabs(Screen::ALL.into_iter().zip(names).map(|(screen, name)| {
        (
            name,
            screen == if app.screen == Screen::HowToPlay { Screen::Lessons } else { app.screen },
            Message::Go(screen),
        )
    }));
    let shown = app.shown_game();
    let menu = |words: String, message| {
        Press::new(
            row![body(words).wrapping(Wrapping::None), Icon::Down.view()].spacing(6).align_y(Center),
            Some(message),
        )
        .padding([4, 9])
    };
    let games = row![
        menu(shown.title().to_string(), Message::Show(Some(Sheet::Games))),
        shown.scenario().map(|scenario| menu(scenario.title().to_string(), Message::EditScenario)),
        shown.board_title().map(|title| menu(title, Message::Show(Some(Sheet::Sizes)))),
    ]
    .spacing(GAP);
    let who = app.files.knows_who().then(|| {
        let name = app.files.team.as_ref().map_or_else(|| say!("who-leader"), |team| team.name.clone());
        let ask = Message::Files(files::Message::Who(files::who::Message::Ask));
        menu(shortened(&name, (app.width - 880.0).clamp(50.0, 150.0)), ask).tone(Tone::Quiet)
    });
    let tools = row![
        who,
        app.host.is_running().then(|| with_hint(
            Press::new(shaded(strong(say!("server-on")), |palette| palette.good), Some(Message::Wish(Wish::Serve)))
                .tone(Tone::Quiet)
                .padding([5, 7]),
            say!("class-server"),
            Position::Bottom
        )),
        tool(Icon::Sliders, say!("preferences"), Message::Show(Some(Sheet::Preferences))),
        tool(Icon::Help, say!("help"), Message::Show(Some(Sheet::Help)))
    ];
    // Each of the Lab's benches has its own games.
    let games = (app.screen != Screen::Lab).then_some(games);
    let bar = row![
        row![logo(), app.is_wide().then(|| heading("playgraph"))].spacing(GAP).align_y(Center),
        screens,
        filler(),
        games,
        tools.align_y(Center)
    ];
    container(bar.spacing(WIDE).align_y(Center)).padding([7, 14]).style(look::filled(|palette| palette.surface)).into()
}

/// Three tokens, wired.
fn logo<'a>() -> Picture<'a, Message> {
    Picture::new(26, 26, |_, palette, _| {
        let (mut layer, tokens) = (Layer::default(), [point(5.5, 20.0), point(13.0, 6.0), point(20.5, 20.0)]);
        layer.stroke(Outline::Line(tokens.to_vec()), palette.muted, 2.0);
        for (centre, color) in tokens.into_iter().zip([palette.seats[0], palette.accent, palette.seats[1]]) {
            layer.fill(Outline::circle(centre, 5.0), color);
        }
        layer.into()
    })
}
