//! The real window, under a real mouse and keyboard. These need an X display, `xdotool` and `xwd`:
//! `xvfb-run cargo test --test it -- --ignored --test-threads 1 window`

use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use battleship::record::Record;
use battleship::rules::{Cell, Fleet, Outcome, Preset, Seed};
use serde_json::Value;

const PATIENCE: Duration = Duration::from_secs(120);

struct Window {
    process: Child,
    probe: PathBuf,
    id: String,
}

fn xdotool(arguments: &[&str]) -> String {
    let output = Command::new("xdotool").args(arguments).output().expect("xdotool is installed");
    assert!(output.status.success(), "xdotool {arguments:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

fn game(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_battleship"));
    command.current_dir(folder).env("BATTLESHIP_DATA", folder.join("data"));
    command
}

impl Window {
    fn open(folder: &Path, arguments: &[&str]) -> Self {
        Self::of(game(folder).args(arguments), folder)
    }

    fn of(command: &mut Command, folder: &Path) -> Self {
        let probe = folder.join(format!("probe-{}.json", command.get_args().len()));
        let process = command.env("BATTLESHIP_PROBE", &probe).spawn().unwrap();
        let mut window = Self { process, probe, id: String::new() };
        window.until("the first frames", |frame| frame["frame"].as_u64() > Some(3));
        window.id = xdotool(&["search", "--sync", "--onlyvisible", "--name", "^Battleship$"]);
        xdotool(&["windowfocus", "--sync", &window.id]);
        window
    }

    fn frame(&self) -> Value {
        std::fs::read(&self.probe)
            .map_or(Value::Null, |json| serde_json::from_slice(&json).unwrap())
    }

    fn until(&self, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
        let started = Instant::now();
        loop {
            let frame = self.frame();
            if holds(&frame) {
                return frame;
            }
            assert!(
                started.elapsed() < PATIENCE,
                "waited for {what}; the status is {}",
                frame["status"]
            );
            std::thread::sleep(Duration::from_millis(40));
        }
    }

    fn until_status(&self, part: &str) -> Value {
        self.until(part, |frame| {
            frame["status"].as_str().is_some_and(|status| status.contains(part))
        })
    }

    fn point_at(&self, (x, y): (f64, f64)) {
        xdotool(&[
            "mousemove",
            "--window",
            &self.id,
            &x.round().to_string(),
            &y.round().to_string(),
        ]);
    }

    fn click(&self, label: &str) {
        let find = |frame: &Value| {
            frame["texts"].as_array()?.iter().rfind(|text| text["text"] == label).cloned()
        };
        let text = find(&self.until(label, |frame| find(frame).is_some())).unwrap();
        self.point_at((text["x"].as_f64().unwrap(), text["y"].as_f64().unwrap()));
        xdotool(&["click", "1"]);
    }

    fn point_at_cell(&self, row: f64, col: f64) {
        let board = &self.frame()["boards"][0];
        let number = |key: &str| board[key].as_f64().unwrap();
        self.point_at((number("x") + col * number("pitch"), number("y") + row * number("pitch")));
    }
}

impl Window {
    /// Waits until the screen itself has a colour that `fits` at that cell of that board.
    fn until_pixel(&self, board: usize, (row, col): (u8, u8), fits: impl Fn([u8; 3]) -> bool) {
        self.until(&format!("the colour at row {row}, column {col}"), |frame| {
            let number = |key: &str| frame["boards"][board][key].as_f64().unwrap_or_default();
            let [x, y] = [("x", col), ("y", row)]
                .map(|(axis, cells)| (number(axis) + f64::from(cells) * number("pitch")) as usize);
            let dump = Command::new("xwd")
                .args(["-silent", "-id", &self.id])
                .output()
                .expect("xwd is installed")
                .stdout;
            let field = |place: usize| {
                u32::from_be_bytes(dump[4 * place..][..4].try_into().unwrap()) as usize
            };
            // The header's size, its colour table's, and a row's.
            let pixel = &dump[field(0) + 12 * field(19) + y * field(12) + 4 * x..];
            fits([pixel[2], pixel[1], pixel[0]])
        });
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

#[test]
#[ignore = "needs a display"]
fn a_whole_game_is_played_through_a_kill_and_then_the_window_sleeps() {
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path(), &["play", "--rules", "quick", "--seed", "5"]);
    let first_ship = |frame: &Value| frame["boards"][0]["ships"][0].clone();
    let ship = first_ship(&window.until_status("Place your fleet"));
    assert_eq!(ship["vertical"], false);
    window.point_at_cell(ship["row"].as_f64().unwrap(), ship["col"].as_f64().unwrap() + 1.0);
    xdotool(&["mousedown", "1"]);
    window.point_at_cell(1.0, 1.0);
    xdotool(&["mouseup", "1"]);
    window.until_status("from (−3,2) to (0,2)");
    xdotool(&["click", "1"]);
    window.until_status("from (−2,3) to (−2,0)");
    window.click("Start");
    window.until_status("Type a point");

    let rules = Preset::Quick.rules();
    let fleet = Fleet::random(&rules, &mut Seed(5).fleet(0).rng());
    let targets: Vec<_> = fleet.layout().iter().flat_map(|ship| ship.cells(rules.grid())).collect();
    let fire = |window: &Window, cells: &[_]| {
        for &cell in cells {
            let label = rules.grid().label(cell);
            xdotool(&["type", "--", &(label.replace('−', "-") + "\r")]);
            window.until_status(&format!("You fired at {label}"));
        }
    };
    fire(&window, &targets[..4]);
    // The prompt comes while the opponent's shell is still in the air.
    let before =
        window.until("the fourth answer", |frame| frame["boards"][1]["shots"][3].is_object());
    drop(window);

    let window = Window::open(folder.path(), &[]);
    window.click("Resume");
    assert_eq!(window.until_status("Type a point")["boards"], before["boards"]);
    fire(&window, &targets[4..]);
    window.until_status("You win in 9 shots!");
    window.until("three seconds without a frame", |frame| {
        std::thread::sleep(Duration::from_secs(3));
        window.frame()["frame"] == frame["frame"]
    });
}

#[test]
#[ignore = "needs a display"]
fn real_frames_show_the_heat_the_shots_and_the_ships() {
    assert_draws(game);
}

fn assert_draws(command: fn(&Path) -> Command) {
    let record = Record::read(include_bytes!("../../assets/replays/markov-uniform.json")).unwrap();
    let (markov, folder) = (&record.games[0], tempfile::tempdir().unwrap());
    let window = Window::of(
        command(folder.path()).args(["open", "screen=replay&shot=14&reveal=0"]),
        folder.path(),
    );
    let place = |cell: Cell| (cell.row, cell.col);
    let is_sea = |[red, green, blue]: [u8; 3]| red < 30 && green < 80 && blue > 60;
    let is_hottest = |[red, green, blue]: [u8; 3]| green > 220 && green > red && green > blue;
    let next = place(markov.shots()[14].cell);
    window.until_pixel(0, next, is_hottest);
    for (outcome, colour) in [(Outcome::Miss, [255, 255, 255]), (Outcome::Hit, [0xe5, 0x2d, 0x3c])]
    {
        let shot = markov.shots()[..13].iter().find(|shot| shot.outcome == outcome).unwrap();
        window.until_pixel(0, place(shot.cell), |pixel| {
            (0..3).all(|channel| pixel[channel].abs_diff(colour[channel]) < 4)
        });
    }
    xdotool(&["type", "h"]);
    window.until_pixel(0, next, is_sea);

    let mut hulls = markov.fleet().layout().iter().flat_map(|ship| ship.cells(record.rules.grid()));
    let hull = place(hulls.find(|&cell| markov.seen().after(15).check(cell).is_ok()).unwrap());
    window.until_pixel(0, hull, is_sea);
    xdotool(&["type", "r"]);
    window.until_pixel(0, hull, |pixel| !is_sea(pixel));
}

#[test]
#[ignore = "needs a display and the study's files"]
fn the_studys_recording_races_to_its_end() {
    let study = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/study/replays.json");
    let study = study.canonicalize().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let window = Window::open(folder.path(), &["replay", study.to_str().unwrap()]);
    xdotool(&["type", "++++"]);
    window.until_status(
        "Markov: 55 shots · 19 hits. Finished in 55 shots. Uniforme: 94 shots · 19 hits. Finished",
    );
}

fn without_vulkan(folder: &Path) -> Command {
    let (mut command, no_driver) = (game(folder), folder.join("none.json"));
    command.env("VK_ICD_FILENAMES", &no_driver).env("VK_DRIVER_FILES", &no_driver);
    command
}

#[test]
#[ignore = "needs a display"]
fn with_no_vulkan_driver_opengl_draws_the_same_picture() {
    assert_draws(without_vulkan);
}

#[test]
#[ignore = "needs a display"]
fn with_no_graphics_adapter_the_message_names_what_still_works() {
    let folder = tempfile::tempdir().unwrap();
    let no_driver = folder.path().join("none.json");
    assert_explains(
        without_vulkan(folder.path()).env("__EGL_VENDOR_LIBRARY_FILENAMES", no_driver),
        "graphics adapter",
    );
}

#[test]
fn with_no_display_the_message_names_what_still_works() {
    let folder = tempfile::tempdir().unwrap();
    assert_explains(
        game(folder.path()).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"),
        "no display",
    );
}

fn assert_explains(command: &mut Command, cause: &str) {
    let output = command.output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(
        message.contains(cause) && message.contains("simulate") && !message.contains("panicked"),
        "{message}"
    );
}
