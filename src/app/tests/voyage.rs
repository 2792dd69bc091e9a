//! The voyage: its chart, its ways to aim, its sonar and its puzzles.

use bevy_egui::egui::{Key, Pos2};

use super::crawl::PHONE;
use super::driver::{Driver, ENEMY, OWN, keystroke};
use super::host::Disk;
use crate::app::frame::Screen;
use crate::classroom::{Homework, Length};
use crate::play::voyage::Level;
use crate::play::{Pad, Phase, Weapon};
use crate::rules::{Cell, Point, Seed};

/// Presses the pad's key, and not a number on an axis.
fn press(game: &mut Driver, label: &str) {
    let is_off_boards = |at: Pos2| game.boards().all(|(_, board)| !board.paper.contains(at));
    let key =
        game.texts().iter().rfind(|(text, rect)| text == label && is_off_boards(rect.center()));
    game.finger(key.unwrap_or_else(|| panic!("no key {label}")).1.center());
}

/// Fires at the cell with a finger alone. Gives the number of taps.
fn fire_by_touch(game: &mut Driver, cell: Cell) -> usize {
    let turns = game.turns().0;
    game.finger(game.at(ENEMY, cell));
    let task = game.battle().task().unwrap();
    let mut taps = 1;
    let Some(pad) = Pad::for_task(task, &game.scene(ENEMY).grid) else {
        while game.turns().0 == turns && taps < 9 {
            game.finger(game.at_point(ENEMY, task.point));
            taps += 1;
        }
        return taps;
    };
    let answer = task.right_answer().replace(' ', "");
    let is_right = |text: &str| text.replace(' ', "").replace("x+0", "x") == answer;
    let firsts = pad.rows("").concat().into_iter();
    let mut ways = firsts.flat_map(|first| {
        pad.rows(&first.text).concat().into_iter().map(move |last| vec![first.clone(), last])
    });
    let mut keys = ways.find(|keys| is_right(&keys[1].text)).unwrap();
    if !keys[1].text.starts_with(&keys[0].text) {
        keys.remove(0);
    }
    for label in keys.iter().map(|key| key.label.as_str()).chain(["Fire"]) {
        press(game, label);
        taps += 1;
    }
    taps
}

fn plot_if_asked(game: &mut Driver) {
    while let Phase::Plot(called) = game.battle().phase() {
        game.tap(game.at(OWN, called));
    }
}

fn open_ship_cell(game: &Driver) -> Option<Cell> {
    let yours = game.battle().yours();
    let mut cells =
        yours.fleet().layout().iter().flat_map(|ship| ship.cells(yours.fleet().rules().grid()));
    cells.find(|&cell| yours.seen().check(cell).is_ok())
}

#[test]
fn a_level_won_without_a_slip_earns_three_stars_that_last_and_open_the_next() {
    let mut game = Driver::open("");
    game.clicks(&["Play", "The bay"]);
    assert!(game.screen() == Screen::Voyage && game.shows("Earn a star at “The submarine”"));
    game.click("Set sail");
    assert!(game.shows("Sink the whole fleet") && game.shows("90% right first time"));
    game.click("Start");
    assert!(game.shows("Captain Puff") && game.shows("Uniform"));
    game.win();
    assert!(game.shows("You win in 5 shots!") && game.shows("deflated"), "{}", game.status());
    assert!(!game.shows("Hand in") && !game.shows("Watch the replay"));
    game.clicks(&["More", "Watch the replay", "Options", "Odds: You"]);
    assert!(game.shows("The player had clues"));
    game.clicks(&["‹ Replay", "‹ Battle", "Next level", "Start"]);
    fire_by_touch(&mut game, Cell { row: 0, col: 0 });
    let mut chart = Driver::open_on(&game.machine.disk, "screen=voyage");
    assert!(chart.shows("3 of 72 stars"));
    chart.click("Set sail");
    assert_eq!(chart.battle().boat(), Point { x: 0, y: 5 }, "a level that was left goes on");
}

#[test]
fn every_way_to_aim_takes_at_most_four_taps_on_a_phone_and_resumes() {
    let aiming =
        Level::all().filter(|level| level.puzzle().is_none() && level.lesson().weapon.is_some());
    for level in aiming.chain([Level::FIRST]) {
        let mut game = Driver::battle_of(&format!("level={}", level.number()));
        game.resize(PHONE.0, PHONE.1);
        for _ in 0..2 {
            let cell = open_ship_cell(&game).unwrap();
            let taps = fire_by_touch(&mut game, cell);
            assert!(taps <= 4 && game.battle().aim().is_none(), "{taps}: {}", game.status());
            plot_if_asked(&mut game);
            game.wait(0.5);
        }
        assert_eq!(game.reloaded().battle().rounds(), game.battle().rounds());
    }
}

#[test]
fn a_wrong_move_is_drawn_as_what_it_would_do_by_keys_alone() {
    let mut game = Driver::battle_of("level=13");
    game.send(
        [Key::ArrowRight, Key::ArrowUp, Key::ArrowUp, Key::Enter].into_iter().flat_map(keystroke),
    );
    game.enter("2,1");
    assert_eq!(game.scene(ENEMY).walk.unwrap().given, Point { x: 2, y: 1 });
    assert!(game.status().contains("swapped") && game.turns() == (0, 0));
    game.enter("1,2");
    assert_eq!(game.scene(ENEMY).task.unwrap().diagram.from, Point { x: 1, y: 2 });
}

#[test]
fn the_mirror_can_be_changed_and_the_mark_taken_back() {
    let mut game = Driver::battle_of("level=17");
    game.tap(game.at_point(ENEMY, Point { x: 3, y: 1 }));
    assert_eq!(game.battle().task().unwrap().point, Point { x: -3, y: 1 });
    game.click("Other mirror");
    assert_eq!(game.reloaded().battle().task().unwrap().point, Point { x: 3, y: -1 });
    game.click("Choose another point");
    assert_eq!((game.battle().phase(), game.turns()), (Phase::Aim, (0, 0)));
}

#[test]
fn the_sonar_is_asked_on_the_pad_and_its_clue_survives_a_reload() {
    let mut game = Driver::battle_of("level=2");
    while !game.battle().can_ask() {
        game.take_turn(open_ship_cell(&game).unwrap());
    }
    let ship = game.battle().get_sonar_target().unwrap();
    assert!(game.shows(&format!("Ask where the {ship} is")), "{}", game.status());
    for key in ["x <", "3", "Ask"] {
        press(&mut game, key);
    }
    assert!(game.shows(&format!("Is the {ship} where x < 3?")), "{}", game.status());
    assert!(!game.battle().can_ask());
    let clue = &game.scene(ENEMY).clue;
    assert!(!clue.is_empty() && clue.len() < game.scene(ENEMY).grid.area());
    assert_eq!(&game.reloaded().scene(ENEMY).clue, clue);
}

#[test]
fn a_clue_after_misses_has_to_be_read_and_is_not_shaded() {
    let mut game = Driver::battle_of("level=2");
    let fleet = *game.battle().yours().fleet();
    let mut water = fleet
        .rules()
        .grid()
        .cells()
        .filter(|&cell| !fleet.layout().iter().any(|ship| ship.covers(cell)));
    while !game.shows("Clue:") {
        game.take_turn(water.next().unwrap());
    }
    assert_eq!((game.turns().0, game.scene(ENEMY).clue.len()), (3, 0));
}

#[test]
fn a_puzzle_needs_no_fleet_and_says_what_was_missed() {
    let mut game = Driver::open("level=16");
    let chest = open_ship_cell(&game);
    let water = game.scene(ENEMY).grid.cells().filter(|&cell| Some(cell) != chest);
    for cell in water.take(4).collect::<Vec<_>>() {
        assert!(game.shows("Moves left"));
        fire_by_touch(&mut game, cell);
    }
    assert!(game.shows("Out of moves") && game.shows("1 hit short"), "{}", game.status());
    game.wait(1.5);
    game.click("Play again");
    assert!(game.shows("Moves left: 4"));
}

#[test]
fn a_version_3_save_opens_whole() {
    let disk = Disk::default();
    disk.state()
        .values
        .insert("game-3".into(), include_bytes!("../../../tests/fixtures/save-v3.json").into());
    let game = Driver::reload_on(&disk, "screen=play&saved=game-3");
    let battle = game.battle();
    assert_eq!((battle.level().unwrap().number(), battle.asked().len()), (21, 1));
    assert!(battle.rounds().iter().any(|[yours, theirs]| yours.len() > 2 && theirs.len() == 2));
}

#[test]
fn version_4_save_keeps_an_inclusive_sonar_question() {
    let disk = Disk::default();
    let save = include_bytes!("../../../tests/fixtures/save-v4.json");
    disk.state().values.insert("game-4".into(), save.into());
    let game = Driver::reload_on(&disk, "screen=play&saved=game-4");
    assert!(game.shows("Is the Destroyer where x ≤ 2? Partly: 2 ≤ x ≤ 3."), "{}", game.status());
}

#[test]
fn level_link_resumes_an_unfinished_battle_unless_its_seed_differs() {
    let mut game = Driver::battle_of("level=2");
    game.take_turn(open_ship_cell(&game).unwrap());
    let (disk, seed) = (&game.machine.disk, game.battle().seed());
    for query in ["level=2".into(), format!("level=2&seed={seed}")] {
        assert_eq!(Driver::open_on(disk, &query).battle().rounds(), game.battle().rounds());
    }
    for query in ["level=1".into(), format!("level=2&seed={}", seed.0 + 1)] {
        assert_eq!(Driver::open_on(disk, &query).screen(), Screen::Placement, "{query}");
    }
    game.win();
    assert_eq!(Driver::open_on(&game.machine.disk, "level=2").screen(), Screen::Placement);
}

#[test]
fn mirror_practice_accepts_a_typed_image_after_an_unconfirmed_tap() {
    let weapon = Weapon::Mirror;
    let homework = Homework::new(weapon.usual_grid(), Length::Ten, Seed(1)).unwrap();
    let code = homework.aiming(weapon).unwrap().code();
    let mut game = Driver::open(&format!("screen=practice&homework={code}"));
    game.click("OK");
    game.resize(PHONE.0, PHONE.1);
    game.finger(game.at_point(0, Point::ORIGIN));
    assert!(game.shows("or type it") && game.shows("Is the triangle right?"), "{}", game.status());
    game.enter(&game.scene(0).task.unwrap().point.to_string());
    assert!(game.shows("1 of 10"), "{}", game.status());
}

#[test]
fn typed_image_replaces_an_unconfirmed_tap_in_a_battle() {
    let mut game = Driver::battle_of("level=17");
    game.resize(PHONE.0, PHONE.1);
    game.finger(game.at_point(ENEMY, Point { x: 3, y: 1 }));
    game.finger(game.at_point(ENEMY, Point::ORIGIN));
    assert!(game.shows("Is the triangle right?"), "{}", game.status());
    game.enter("-3,1");
    assert_eq!(game.turns().0, 2, "{}", game.status());
}

#[test]
fn announced_torpedo_start_is_the_first_point_that_it_fires_at() {
    for (equation, end, first_point) in [("y=2", "left", (-4, 2)), ("x=1", "bottom", (1, -4))] {
        let mut game = Driver::battle_of("level=21").listening();
        game.tap(game.at_point(ENEMY, Point { x: 1, y: 2 }));
        if end == "bottom" {
            game.click("Other track");
        }
        let expected = format!("The torpedo starts from the {end} end.");
        assert!(game.tree().all().any(|node| node.name().contains(&expected)), "{equation}");
        game.enter(equation);
        let first_cell = game.battle().yours().shots()[0].cell;
        let Point { x, y } = game.scene(ENEMY).grid.point(first_cell).unwrap();
        assert_eq!((x, y), first_point);
    }
}
