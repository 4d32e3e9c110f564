//! How soon the window shows, and what it costs while nothing happens. It needs an empty X11 screen.

use std::process::{Child, Command};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, ImageFormat};

use super::measure::{Outcome, PLAYGRAPH, medians, timed};

const REST: Duration = Duration::from_secs(10);

struct Window(Child);

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub fn start_and_rest() -> Outcome<()> {
    let (screen, number) = x11rb::connect(None).map_err(|error| format!("run it under xvfb-run. {error}"))?;
    let folder = tempfile::tempdir()?;
    // Text and buttons have many shades, and an empty screen or a blank window has one.
    let is_drawn = || -> Outcome<bool> {
        let bar =
            screen.get_image(ImageFormat::Z_PIXMAP, screen.setup().roots[number].root, 0, 10, 600, 30, !0)?.reply()?;
        Ok(bar.data.chunks(4).collect::<std::collections::HashSet<_>>().len() > 20)
    };
    let wait_until = |drawn: bool| -> Outcome<()> {
        let start = Instant::now();
        while is_drawn()? != drawn {
            if start.elapsed() > REST {
                return Err("the screen did not change".into());
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(())
    };
    let open = || {
        wait_until(false)?;
        timed(|| {
            let window = Window(Command::new(PLAYGRAPH).arg(folder.path()).spawn()?);
            wait_until(true).map(|()| window)
        })
    };
    let [seconds] = medians(|_| Ok([open()?.1]))?;
    println!("first frame after {seconds:.3} s: {:.2} times the target", seconds / 0.5);

    let (window, _) = open()?;
    std::thread::sleep(REST / 2);
    let before = busy_seconds(&window)?;
    std::thread::sleep(REST);
    println!("at rest: {:.4} s of processor time in {REST:?}", busy_seconds(&window)? - before);
    Ok(())
}

/// Of all threads that live now.
fn busy_seconds(window: &Window) -> Outcome<f64> {
    let mut nanoseconds = 0.0;
    for thread in std::fs::read_dir(format!("/proc/{}/task", window.0.id()))? {
        let figures = std::fs::read_to_string(thread?.path().join("schedstat"))?;
        nanoseconds += figures.split(' ').next().unwrap_or_default().parse::<f64>()?;
    }
    Ok(nanoseconds / 1e9)
}
