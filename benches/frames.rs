//! CPU time per frame in a real window, for a battle and for a race of six.
//!
//! It needs Linux, a display and `xdotool`. With `BATTLESHIP_BASELINE` set to another build of the
//! game, the two take turns and the ratio is printed. `docs/benchmarks.md` has the command.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const BATTLE: &str = "screen=play&seed=1&opponent=markov&thinking=1";
/// At this speed shells still fly, and the race does not stop for captions, which would make frames cheap.
const RACE: &str = "screen=replay&rules=cartesian&bots=uniform,hunter,tracker,markov,montecarlo,exact&seed=1&speed=4.5&loop=1";
const ROUNDS: usize = 3;
const FRAMES: u64 = 120;

struct Game {
    process: Child,
    folder: tempfile::TempDir,
}

impl Game {
    fn open(binary: &Path, link: &str) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        let mut command = Command::new(binary);
        command.args(["open", link]).env("BATTLESHIP_DATA", folder.path());
        let process = command
            .env("BATTLESHIP_PROBE", folder.path().join("probe"))
            .stderr(Stdio::null())
            .spawn()?;
        let mut game = Self { process, folder };
        game.until(|frame| frame["boards"][0].is_object())?;
        xdotool(&[
            "search",
            "--sync",
            "--onlyvisible",
            "--name",
            "^Battleship$",
            "windowfocus",
            "--sync",
        ])?;
        Ok(game)
    }

    /// Waits for such a frame, and gives its number.
    fn until(&mut self, holds: impl Fn(&Value) -> bool) -> Result<u64> {
        for _ in 0..6000 {
            let json = fs::read(self.folder.path().join("probe")).unwrap_or_default();
            let frame: Value = serde_json::from_slice(&json).unwrap_or_default();
            match frame["frame"].as_u64() {
                Some(number) if holds(&frame) => return Ok(number),
                _ if self.process.try_wait()?.is_some() => break,
                _ => thread::sleep(Duration::from_millis(20)),
            }
        }
        Err("the game did not get there".into())
    }

    /// CPU milliseconds so far: of the game's own thread, and of all threads, a software renderer's too.
    fn cpu(&self) -> Result<[f64; 2]> {
        let read = |path: PathBuf| -> Result<f64> {
            let text = fs::read_to_string(path.join("schedstat"))?;
            Ok(text.split(' ').next().unwrap_or_default().parse::<f64>()? / 1e6)
        };
        let process = PathBuf::from(format!("/proc/{}", self.process.id()));
        let all = fs::read_dir(process.join("task"))?
            .flatten()
            .filter_map(|task| read(task.path()).ok())
            .sum();
        Ok([read(process)?, all])
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

fn xdotool(arguments: &[&str]) -> Result<()> {
    let status = Command::new("xdotool").args(arguments).stdout(Stdio::null()).status()?;
    if status.success() { Ok(()) } else { Err(format!("xdotool {arguments:?} failed").into()) }
}

fn says(part: &str) -> impl Fn(&Value) -> bool {
    move |frame| frame["status"].as_str().is_some_and(|status| status.contains(part))
}

/// Milliseconds a frame, as [`Game::cpu`] counts them.
fn measure(binary: &Path, link: &str) -> Result<[f64; 2]> {
    let mut game = Game::open(binary, link)?;
    if link == BATTLE {
        xdotool(&["key", "Return"])?;
        game.until(says("Type a point"))?;
    }
    let (first, before) = (game.until(|_| true)?, game.cpu()?);
    for shot in (0..15).filter(|_| link == BATTLE) {
        let point = format!("({},{})", shot % 5, shot / 5);
        xdotool(&["type", &format!("{point}\r")])?;
        game.until(says(&format!("You fired at {point}")))?;
        thread::sleep(Duration::from_millis(1500));
    }
    let last =
        game.until(|frame| link == BATTLE || frame["frame"].as_u64() >= Some(first + FRAMES))?;
    let after = game.cpu()?;
    Ok([0, 1].map(|kind| (after[kind] - before[kind]) / (last - first) as f64))
}

fn main() -> Result<()> {
    let ours = PathBuf::from(env!("CARGO_BIN_EXE_battleship"));
    let binaries: Vec<_> = [ours]
        .into_iter()
        .chain(std::env::var_os("BATTLESHIP_BASELINE").map(PathBuf::from))
        .collect();
    for (name, link) in [("battle", BATTLE), ("race of six", RACE)] {
        let mut rounds = vec![Vec::new(); binaries.len()];
        for turn in 0..ROUNDS * binaries.len() {
            rounds[turn % binaries.len()].push(measure(&binaries[turn % binaries.len()], link)?);
        }
        for (kind, threads) in ["main thread", "all threads"].into_iter().enumerate() {
            let median = |rounds: &mut Vec<[f64; 2]>| {
                rounds.sort_by(|a, b| a[kind].total_cmp(&b[kind]));
                rounds[ROUNDS / 2][kind]
            };
            let times: Vec<_> = rounds.iter_mut().map(median).collect();
            let ratio = times.get(1).map(|baseline| {
                format!(", baseline {baseline:.2} ms, ratio {:.2}", times[0] / baseline)
            });
            println!("{name}, {threads}: {:.2} ms a frame{}", times[0], ratio.unwrap_or_default());
        }
    }
    Ok(())
}
