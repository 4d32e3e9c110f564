//! Runs the program in a folder of its own.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;

pub struct Place(tempfile::TempDir);

impl Place {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The words of `line` are the arguments. It speaks English and has no display.
    pub fn command(&self, line: &str) -> Command {
        self.through(&[], line)
    }

    /// The same, as the last arguments of another program.
    pub fn through(&self, launcher: &[&str], line: &str) -> Command {
        let mut words =
            launcher.iter().copied().chain([env!("CARGO_BIN_EXE_playgraph")]).chain(line.split_whitespace());
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(self.0.path()).env("HOME", self.0.path()).env_remove("XDG_CONFIG_HOME");
        command.env("LANGUAGE", "en").env("LC_ALL", "en_US.UTF-8").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    fn ending_with(&self, status: i32, line: &str) -> Output {
        let output = self.command(line).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        output
    }

    pub fn stdout(&self, line: &str) -> String {
        String::from_utf8(self.ending_with(0, line).stdout).unwrap()
    }

    pub fn fed(&self, line: &str, input: &str) -> std::process::Output {
        self.write("stdin.txt", input);
        self.command(line).stdin(std::fs::File::open(self.path("stdin.txt")).unwrap()).output().unwrap()
    }

    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.stdout(&format!("{line} --json"))).unwrap()
    }

    /// What it says on stderr as it ends with this status.
    pub fn refusal(&self, status: i32, line: &str) -> String {
        String::from_utf8(self.ending_with(status, line).stderr).unwrap()
    }
}

/// A process that ends with the test.
pub struct Owned(pub Child);

impl Drop for Owned {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// A screen that nobody sees, for programs that need one.
pub struct Display {
    /// As `DISPLAY` takes it.
    pub name: String,
    _server: Owned,
}

impl Display {
    pub fn start(width: u32, height: u32) -> Self {
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp"]);
        command.args(["-screen", "0", &format!("{width}x{height}x24")]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Owned(command.spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { name: format!(":{number}"), _server: server }
    }
}

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file under a folder of the project, with its content.
pub fn files_under(folder: &Path) -> Vec<(PathBuf, String)> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => files_under(&path),
        false => vec![(path.clone(), String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned())],
    };
    entries.flat_map(read).collect()
}

/// A strategy that likes one column best.
pub fn fond_of(column: u32, name: &str) -> String {
    format!(
        "name: '{name}'\nstart: a\nnodes:\n  a: {{block: column-is, with: {{column: {column}}}, exits: {{yes: b}}}}\n  b: {{block: change-score, with: {{value: 1}}}}\n"
    )
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}
