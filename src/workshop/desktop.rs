//! Whether a Linux desktop is dark, for those that do not tell programs so through a portal.

use std::path::Path;

use crate::base::store;

/// Files in the user's configuration, each with the setting that names the theme. The first that has it decides.
const XFCE: (&str, &str) = ("xfce4/xfconf/xfce-perchannel-xml/xsettings.xml", "\"ThemeName\"");
const KDE: (&str, &str) = ("kdeglobals", "ColorScheme=");
const GTK: &str = "gtk-3.0/settings.ini";

pub fn is_dark() -> bool {
    let variable = |name| std::env::var(name).unwrap_or_default();
    let Some(folders) = directories::BaseDirs::new().filter(|_| cfg!(target_os = "linux")) else { return false };
    is_dark_by(&variable("GTK_THEME"), &variable("XDG_CURRENT_DESKTOP"), folders.config_dir())
}

fn is_dark_by(forced_theme: &str, desktop: &str, configuration: &Path) -> bool {
    let setting = |(file, key): (&str, &str)| {
        let content = store::read_text(&configuration.join(file)).ok()?;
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
    fn the_theme_of_the_desktop_in_use_decides() {
        let folder = tempfile::tempdir().unwrap();
        let is_dark = |desktop| is_dark_by("", desktop, folder.path());
        assert!(!is_dark("XFCE") && is_dark_by("Adwaita:dark", "", folder.path()));
        file(folder.path(), XFCE.0, r#"<property name="ThemeName" type="string" value="Greybird-dark"/>"#);
        file(folder.path(), KDE.0, "[General]\nColorScheme=BreezeLight");
        assert_eq!(["XFCE", "KDE", "LXDE"].map(is_dark), [true, false, false]);
        file(folder.path(), GTK, "[Settings]\ngtk-theme-name=Adwaita\ngtk-application-prefer-dark-theme=1");
        assert_eq!(["KDE", "LXDE", "ubuntu:GNOME"].map(is_dark), [false, true, false]);
    }
}
