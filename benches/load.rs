//! A full room on one class server: 30 teams each make an edit every two seconds, with the strength meter on.
//! See `docs/performance.md`.

// Public, since only the tests use all of these two.
#[path = "../tests/all/server/class.rs"]
pub mod class;
#[path = "../tests/all/server/tab.rs"]
pub mod tab;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use class::Class;
use serde_json::json;
use tab::{PATIENCE, Tab};
use tungstenite::Message;

const TEAMS: u32 = 30;
const EDITS: u32 = 30;
const BETWEEN_EDITS: Duration = Duration::from_secs(2);
const TARGET_MILLISECONDS: f64 = 100.0;
const TARGET_MEGABYTES: u64 = 1000;

struct Edit {
    answered_in: Duration,
    is_on_disk: bool,
}

struct Team {
    tab: Tab,
    /// The id of the field that turns the knob.
    field: String,
    number: u32,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_playgraph"));
    command.arg("serve").arg(folder.path()).args(["--json", "--port", "0", "--lang", "en"]);
    let class = Class::start(command);
    let mut teams = Vec::new();
    for number in 1..=TEAMS {
        teams.push(Team::join(&class, number));
        // On a slow computer, the server would give up on the first pages before the last has joined.
        for team in &mut teams {
            team.tab.listen_until(Instant::now() + Duration::from_millis(2));
        }
    }
    let mut leader = class.leader();
    let bytes = |teams: &[Team]| teams.iter().map(|team| team.tab.bytes_received).sum::<usize>();
    let bytes_before = bytes(&teams);

    let start = Instant::now();
    let work = folder.path().join(".playgraph/class/work");
    let edits: Vec<Edit> = std::thread::scope(|scope| {
        scope.spawn(|| leader.listen_until(start + EDITS * BETWEEN_EDITS));
        let threads: Vec<_> = teams.iter_mut().map(|team| scope.spawn(|| team.work(start, &work))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap_or_default()).collect()
    });

    let planned = (TEAMS * EDITS) as usize;
    let lost = planned - edits.iter().filter(|edit| edit.is_on_disk).count();
    let mut times: Vec<f64> = edits.iter().map(|edit| 1000.0 * edit.answered_in.as_secs_f64()).collect();
    times.sort_by(f64::total_cmp);
    let slowest = times.last().ok_or("no edit was answered")?;
    let [median, most] = [50, 95].map(|percent| times[times.len() * percent / 100]);
    println!("{planned} edits by {TEAMS} teams, with the leader watching; {lost} lost");
    println!("median {median:.0} ms; 95% within {most:.0} ms (target {TARGET_MILLISECONDS}); slowest {slowest:.0} ms");
    println!("{} bytes for an edit, with the meter's updates", (bytes(&teams) - bytes_before) / planned);
    match peak_megabytes(class.process.id()) {
        Some(megabytes) => println!("the server's peak memory: {megabytes} MB (target {TARGET_MEGABYTES})"),
        None => println!("the server's peak memory is measured only on Linux"),
    }
    if lost == 0 { Ok(()) } else { Err("edits were lost".into()) }
}

impl Team {
    /// It opens Average Joe with a knob for one of his scores. Each turn of it is a new version for the meter.
    fn join(class: &Class, number: u32) -> Self {
        let joe = include_str!("../strategies/average-joe.yaml").replace("Average Joe", "Tuned Joe");
        let strategy =
            joe.replace("value: 1000}", "value: $pair}") + "knobs:\n  pair: {value: 1000, min: 0, max: 9999}\n";
        let mut tab = class.team(&class.join(&format!("Team {number}")));
        let upload =
            json!({"name": "joe.yaml", "size": strategy.len(), "offset": 0, "content": STANDARD.encode(strategy)});
        tab.send(json!({"upload": upload})).see("Tuned Joe").send(json!("dismiss")).press("Strength*").press("Knobs");
        Self { field: tab.field("Value"), tab, number }
    }

    /// The teams' edits are spread evenly over time.
    fn work(&mut self, start: Instant, work: &Path) -> Vec<Edit> {
        let mut edits = Vec::new();
        let first = start + BETWEEN_EDITS * self.number / TEAMS;
        self.tab.listen_until(first);
        for edit in 0..EDITS {
            let value = 2000 + 100 * self.number + edit;
            let sent = Instant::now();
            self.tab.send(json!({"type": [self.field, value.to_string()]}));
            let answered_in = sent.elapsed();
            self.tab.listen_until(sent + Duration::from_secs(1));
            edits.push(Edit { answered_in, is_on_disk: holds(&work.join(self.number.to_string()), value) });
            self.tab.listen_until(first + (edit + 1) * BETWEEN_EDITS);
        }
        edits
    }
}

/// Whether one of the team's strategies has its knob at this value.
fn holds(folder: &Path, value: u32) -> bool {
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten();
    files
        .filter_map(|file| std::fs::read_to_string(file.path()).ok())
        .any(|text| text.contains(&format!("value: {value}")))
}

fn peak_megabytes(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM:"))?;
    line.split_whitespace().nth(1)?.parse::<u64>().ok().map(|kilobytes| kilobytes * 1024 / 1_000_000)
}

impl Tab {
    /// Takes what comes meanwhile, as a browser would.
    fn listen_until(&mut self, end: Instant) {
        // A sign of life, in case beats have waited unread.
        self.socket.send(Message::text("")).unwrap();
        while let Some(left) = end.checked_duration_since(Instant::now()).filter(|left| !left.is_zero()) {
            self.socket.get_ref().set_read_timeout(Some(left)).unwrap();
            match self.socket.read() {
                Ok(message) => drop(self.take_in(&message)),
                // The time is up.
                Err(tungstenite::Error::Io(_)) => {}
                Err(error) => panic!("the connection ended ({error}), after {:?}", self.notices),
            }
        }
        self.socket.get_ref().set_read_timeout(Some(PATIENCE)).unwrap();
    }
}
