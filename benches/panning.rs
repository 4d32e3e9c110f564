//! Drags the canvas of the real window, and counts the frames that reach the screen. See `docs/performance.md`.

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

#[cfg(not(target_os = "linux"))]
fn main() -> Outcome<()> {
    Err("This benchmark needs X11. Run it on Linux, under xvfb-run.".into())
}

#[cfg(target_os = "linux")]
fn main() -> Outcome<()> {
    for (columns, rows, target) in [(8, 10, 30.0), (12, 17, 10.0)] {
        let rate = on_x11::frames_per_second(columns, rows)?;
        println!("{} blocks in view: {rate:.0} frames/s, {:.1} times the target", columns * rows, rate / target);
    }
    Ok(())
}

#[cfg(target_os = "linux")]
mod on_x11 {
    use std::process::Command;
    use std::time::{Duration, Instant};

    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

    use super::Outcome;

    const FRAMES: i16 = 200;
    /// An empty spot in the canvas's upper left corner.
    const GRIP: (i16, i16) = (216, 96);

    /// A grid of blocks, wired one after the other. The window opens with all of them in view.
    fn strategy(columns: usize, rows: usize) -> String {
        let node = |number: usize| {
            let at = [number / rows * 228, number % rows * 92];
            let next = if number + 1 < columns * rows { format!("n{}", number + 1) } else { String::new() };
            format!(
                "  n{number}: {{block: change-score, with: {{value: {number}}}, at: {at:?}, exits: {{next: {next}}}}}\n"
            )
        };
        format!("start: n0\nnodes:\n{}", (0..columns * rows).map(node).collect::<String>())
    }

    pub fn frames_per_second(columns: usize, rows: usize) -> Outcome<f64> {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("grid.yaml");
        std::fs::write(&file, strategy(columns, rows))?;
        let (screen, number) = x11rb::connect(None)?;
        let mut window = Command::new(env!("CARGO_BIN_EXE_playgraph")).arg(&file).spawn()?;
        let rate = drag(&screen, screen.setup().roots[number].root);
        window.kill().and_then(|()| window.wait())?;
        rate
    }

    /// Each move waits for the frame of the one before, so the figure includes the delay of input.
    fn drag(screen: &impl Connection, root: u32) -> Outcome<f64> {
        let xdotool = |line: &str| Command::new("xdotool").args(line.split(' ')).status();
        let strip = || -> Outcome<Vec<u8>> {
            Ok(screen.get_image(ImageFormat::Z_PIXMAP, root, 240, 300, 200, 40, !0)?.reply()?.data)
        };
        xdotool(&format!("sleep 3 mousemove {} {} sleep 0.3 mousedown 1 sleep 0.3", GRIP.0, GRIP.1))?;
        let start = Instant::now();
        for frame in 1..=FRAMES {
            let (before, moved) = (strip()?, Instant::now());
            screen.warp_pointer(x11rb::NONE, root, 0, 0, 0, 0, GRIP.0 + frame % 20, GRIP.1 + frame % 7)?.check()?;
            while strip()? == before {
                if moved.elapsed() > Duration::from_secs(5) {
                    return Err("The canvas did not move. Is the screen 1366×768?".into());
                }
                std::thread::sleep(Duration::from_micros(500));
            }
        }
        let seconds = start.elapsed().as_secs_f64();
        xdotool("mouseup 1")?;
        Ok(f64::from(FRAMES) / seconds)
    }
}
