//! Whether the desktop is dark. iced tells on Windows and macOS, but not on Linux.

use crate::base::storage::Location;
use crate::native::disk;
use std::process::Command;

use iced::theme::Mode;
use iced::{Subscription, Task};

/// Files in the user's configuration, each with the setting that names the theme. The first that has it decides.
const XFCE: (&str, &str) = ("xfce4/xfconf/xfce-perchannel-xml/xsettings.xml", "\"ThemeName\"");
const KDE: (&str, &str) = ("kdeglobals", "ColorScheme=");
const GTK: &str = "gtk-3.0/settings.ini";

pub fn ask() -> Task<bool> {
    if cfg!(target_os = "linux") {
        super::effects::on_a_thread(|| Some(linux_is_dark()))
    } else {
        iced::system::theme().map(|mode| mode == Mode::Dark)
    }
}

/// Linux is asked again whenever the window gets the focus.
pub fn changes() -> Subscription<bool> {
    if cfg!(target_os = "linux") {
        Subscription::none()
    } else {
        iced::system::theme_changes().map(|mode| mode == Mode::Dark)
    }
}

fn linux_is_dark() -> bool {
    let variable = |name| std::env::var(name).unwrap_or_default();
    let Some(folders) = directories::BaseDirs::new() else { return false };
    match ask_portal().as_deref().and_then(is_dark_by_portal) {
        Some(is_dark) => is_dark,
        None => {
            is_dark_by(&variable("GTK_THEME"), &variable("XDG_CURRENT_DESKTOP"), &disk::location(folders.config_dir()))
        }
    }
}

/// Through GLib's program, since a D-Bus library would add 40 crates to the build.
fn ask_portal() -> Option<String> {
    // With no bus, gdbus would start one.
    std::env::var_os("DBUS_SESSION_BUS_ADDRESS")?;
    let mut gdbus = Command::new("gdbus");
    gdbus.args(["call", "--session", "--timeout", "2", "--dest", "org.freedesktop.portal.Desktop"]);
    gdbus.args(["--object-path", "/org/freedesktop/portal/desktop"]);
    gdbus.args(["--method", "org.freedesktop.portal.Settings.Read", "org.freedesktop.appearance", "color-scheme"]);
    String::from_utf8(gdbus.output().ok()?.stdout).ok()
}

/// `None` if the user has stated no preference.
fn is_dark_by_portal(answer: &str) -> Option<bool> {
    match answer.split_once("uint32 ")?.1.chars().next()? {
        '1' => Some(true),
        '2' => Some(false),
        _ => None,
    }
}

fn is_dark_by(forced_theme: &str, desktop: &str, configuration: &Location) -> bool {
    let setting = |(file, key): (&str, &str)| {
        let content = configuration.join(file).read_text().ok()?;
        content.lines().find_map(|line| Some(line.split_once(key)?.1.to_lowercase()))
    };
    let theme = match desktop {
        _ if !forced_theme.is_empty() => Some(forced_theme.to_lowercase()),
        // GNOME has a portal, whose silence means light. The files may be left from another desktop.
        _ if desktop.contains("GNOME") => return false,
        _ if desktop.contains("XFCE") => setting(XFCE),
        _ if desktop.contains("KDE") => setting(KDE),
        _ => None,
    };
    if let Some(theme) = theme {
        return theme.contains("dark");
    }
    let prefers_dark = setting((GTK, "gtk-application-prefer-dark-theme"));
    prefers_dark.is_some_and(|value| value.contains('1') || value.contains("true"))
        || setting((GTK, "gtk-theme-name")).is_some_and(|theme| theme.contains("dark"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::file;

    #[test]
    fn the_portal_says_dark_or_light_or_nothing() {
        let answers = ["(<<uint32 1>>,)\n", "(<<uint32 2>>,)\n", "(<<uint32 0>>,)\n", ""];
        assert_eq!(answers.map(is_dark_by_portal), [Some(true), Some(false), None, None]);
    }

    #[test]
    fn the_theme_of_the_desktop_in_use_decides() {
        let folder = Location::in_memory();
        let is_dark = |desktop| is_dark_by("", desktop, &folder);
        assert!(!is_dark("XFCE") && is_dark_by("Adwaita:dark", "", &folder));
        file(&folder, XFCE.0, r#"<property name="ThemeName" type="string" value="Greybird-dark"/>"#);
        file(&folder, KDE.0, "[General]\nColorScheme=BreezeLight");
        assert_eq!(["XFCE", "KDE", "LXDE"].map(is_dark), [true, false, false]);
        file(&folder, GTK, "[Settings]\ngtk-theme-name=Adwaita\ngtk-application-prefer-dark-theme=1");
        assert_eq!(["KDE", "LXDE", "ubuntu:GNOME"].map(is_dark), [false, true, false]);
    }
}
