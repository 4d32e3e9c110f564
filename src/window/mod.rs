//! The window: a host of the studio that paints its views with iced, and passes input on.

mod app;
mod desktop;
mod effects;
mod focus;
mod keys;
#[cfg(debug_assertions)]
mod labels;
mod look;
mod motion;
mod paint;
mod widgets;

use crate::base::scene::font;
use crate::base::storage::Location;
use crate::base::text::{Language, Text, text};
use crate::studio::shell::SMALLEST_SIZE;
use crate::studio::view::TypeSize;
use app::App;

/// Returns when the window closes, or says why it cannot open.
pub fn run(path: Option<&Location>, link: Option<String>, language: Option<Language>) -> Result<(), Text> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(all(unix, not(target_os = "macos")))
        && !["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set)
    {
        return Err(text!("no-display"));
    }
    let path = path.cloned();
    let window = iced::window::Settings {
        // The size when it is not maximised. It fits a small laptop's screen at 125%.
        size: iced::Size::new(1040.0, 520.0),
        min_size: Some(iced::Size::new(SMALLEST_SIZE.width, SMALLEST_SIZE.height)),
        maximized: true,
        exit_on_close_request: false,
        ..Default::default()
    };
    let application =
        iced::application(move || App::start(path.clone(), link.clone(), language), App::update, App::view)
            .settings(iced::Settings {
                fonts: font::FILES.map(Into::into).to_vec(),
                default_font: look::REGULAR,
                default_text_size: TypeSize::Body.points().into(),
                ..Default::default()
            })
            .window(window)
            .title(App::title)
            .theme(App::theme)
            .style(|_, theme| look::window(theme))
            .scale_factor(App::zoom)
            .subscription(App::subscription);
    // iced panics if the display cannot be reached. Until the window is up, that is an answer and no crash.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if App::has_started() {
            usual_hook(panic);
        }
    }));
    match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| application.run())) {
        Ok(outcome) => outcome.map_err(|error| text!("io-other", detail = error.to_string())),
        Err(_) if !App::has_started() => Err(text!("display-unreachable")),
        Err(panic) => std::panic::resume_unwind(panic),
    }
}
