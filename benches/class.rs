//! Times a class's tournament, and measures the memory of a very large one. See `docs/performance.md`.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

const EXAMPLES: [&str; 3] = ["average-joe", "empathic-joe", "chaos-ai"];

fn main() -> Outcome<()> {
    let mut runs = (0..5).map(|_| tournament(30)).collect::<Outcome<Vec<_>>>()?;
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    let Run { seconds, page, .. } = runs[2];
    println!("30 entrants: {seconds:.2} s, {:.2} times the target; the report has {page:.1} MB", seconds / 3.0);
    let Run { seconds, memory, page } = tournament(300)?;
    println!(
        "300 entrants: {memory:.0} MB, {:.2} times the target; {seconds:.0} s; the report has {page:.1} MB",
        memory / 500.0
    );
    Ok(())
}

/// Sizes are in megabytes.
struct Run {
    seconds: f64,
    memory: f64,
    page: f64,
}

/// The whole command on two threads, with 100 games for each pairing and every file written.
fn tournament(entrants: usize) -> Outcome<Run> {
    let folder = tempfile::tempdir()?;
    for team in 0..entrants {
        fs::write(folder.path().join(format!("{team}.yaml")), variant(team)?)?;
    }
    let (out, start) = (folder.path().join("out"), Instant::now());
    let mut command = Command::new(env!("CARGO_BIN_EXE_playgraph"));
    command.arg("tournament").arg(folder.path()).arg("--out").arg(&out).args(["--threads", "2"]);
    let (mut child, mut kilobytes) = (command.stdout(Stdio::null()).spawn()?, f64::NAN);
    while child.try_wait()?.is_none() {
        kilobytes = peak_kilobytes(child.id()).unwrap_or(kilobytes);
        thread::sleep(Duration::from_millis(5));
    }
    let seconds = start.elapsed().as_secs_f64();
    let results: serde_json::Value = serde_json::from_slice(&fs::read(out.join("results.json"))?)?;
    if results["standings"][0]["played"] != 100 * (entrants - 1) {
        return Err("not every game was played".into());
    }
    Ok(Run {
        seconds,
        memory: kilobytes * 1024.0 / 1e6,
        page: fs::metadata(out.join("report.html"))?.len() as f64 / 1e6,
    })
}

/// One of the examples under another name, with other numbers.
fn variant(team: usize) -> Outcome<String> {
    let file =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("strategies/{}.yaml", EXAMPLES[team % EXAMPLES.len()]));
    let example = fs::read_to_string(file)?.replacen("name: ", &format!("name: Team {team} after "), 1);
    let mut pieces = example.split("value: ");
    let head = pieces.next().unwrap_or_default().to_owned();
    Ok((1..).zip(pieces).fold(head, |so_far, (place, rest)| format!("{so_far}value: {}{rest}", 1 + team * place % 101)))
}

/// Only Linux tells it.
fn peak_kilobytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split("VmHWM:").nth(1)?.split_whitespace().next()?.parse().ok()
}
