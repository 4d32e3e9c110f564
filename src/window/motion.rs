//! Whether the system asks for less motion. iced does not tell, so the system's own programs are asked.

use std::process::Command;

use iced::Task;

pub fn ask_if_reduced() -> Task<bool> {
    super::effects::on_a_thread(|| Some(answer().is_some_and(|answer| means_reduced(std::env::consts::OS, &answer))))
}

fn answer() -> Option<String> {
    let (program, arguments) = match std::env::consts::OS {
        "windows" => ("reg", ["query", r"HKCU\Control Panel\Desktop\WindowMetrics", "/v", "MinAnimate"].as_slice()),
        "macos" => ("defaults", ["read", "com.apple.universalaccess", "reduceMotion"].as_slice()),
        _ => ("gsettings", ["get", "org.gnome.desktop.interface", "enable-animations"].as_slice()),
    };
    let mut command = Command::new(program);
    // CREATE_NO_WINDOW, or a console would flash up.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
    String::from_utf8(command.args(arguments).output().ok()?.stdout).ok()
}

fn means_reduced(system: &str, answer: &str) -> bool {
    let reduced = match system {
        "windows" => "0",
        "macos" => "1",
        _ => "false",
    };
    answer.split_whitespace().last() == Some(reduced)
}

#[cfg(test)]
mod tests {
    use super::means_reduced;

    #[test]
    fn only_a_clear_answer_turns_motion_off() {
        let registry = |value| format!("HKEY_CURRENT_USER\\...\r\n    MinAnimate    REG_SZ    {value}\r\n\r\n");
        assert!(means_reduced("windows", &registry(0)) && !means_reduced("windows", &registry(1)));
        assert!(means_reduced("macos", "1\n") && !means_reduced("macos", "0\n"));
        assert!(means_reduced("linux", "false\n") && !means_reduced("linux", "true\n") && !means_reduced("linux", ""));
    }
}
