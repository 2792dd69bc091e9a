//! The voyage's tuning, and the truth of its clues.

use battleship::play::voyage::{Clues, Level, Sailor, Trial};
use battleship::record::{Game, Thinking};
use battleship::rules::{Fleet, Outcome, Placement, Point, Preset, RuleOptions, Seed};
use rand::seq::SliceRandom;

#[test]
fn a_player_who_uses_a_levels_idea_clearly_beats_one_who_fires_at_random() {
    const GAMES: u64 = 20;
    // Monte Carlo and Exact take too long for a quick test. The example plays them.
    let is_quick = |level: &Level| {
        !["montecarlo", "exact"].contains(&level.lesson().opponent.to_string().as_str())
    };
    for level in Level::all().filter(is_quick) {
        let [navigator, random] = [Sailor::Navigator, Sailor::Random].map(|sailor| {
            (0..GAMES).map(|seed| sailor.sail(level, Seed(seed))).collect::<Vec<_>>()
        });
        let wins = |trials: &[Trial]| trials.iter().filter(|trial| trial.won).count();
        assert!(wins(&navigator) >= 12.max(wins(&random) + 4), "{}", level.title());
        assert!(navigator.iter().all(|trial| trial.moves <= 40), "{}", level.title());
    }
}

/// What a clue's words say of a point, read without the clue's own test.
fn says(text: &str, point: Point) -> bool {
    let text = text.replace('−', "-");
    let text = text.split_once(" lies ").unwrap().1.strip_suffix('.').unwrap();
    if let Some(pair) = text.strip_prefix("at ") {
        return Point::read(pair).unwrap() == point;
    }
    let value = |word: &str| match word {
        "x" => point.x,
        "y" => point.y,
        number => number.trim_end_matches(',').parse().unwrap(),
    };
    text.split(' ').collect::<Vec<_>>().windows(3).all(|words| match words[1] {
        "<" => value(words[0]) < value(words[2]),
        ">" => value(words[0]) > value(words[2]),
        "=" => value(words[0]) == value(words[2]),
        _ => true,
    })
}

#[test]
fn clues_are_true_mean_what_they_say_and_never_change() {
    let odd = [("-3..4", "7..7", "3,1"), ("-9..-5", "2..6", "5,1,1")].map(|(x, y, fleet)| {
        let [x, y, fleet] = [x, y, fleet].map(|text| Some(text.to_owned()));
        RuleOptions { x, y, fleet, ..RuleOptions::default() }.resolve().unwrap()
    });
    let mut checked = 0;
    for rules in Level::all().map(|level| level.lesson().rules).chain(odd) {
        let grid = *rules.grid();
        for mut dice in (0..5).map(|seed| Seed(seed).rng()) {
            let mut game = Game::new("", &Fleet::random(&rules, &mut dice));
            let mut cells = grid.cells().collect::<Vec<_>>();
            let mut before = Clues::default();
            cells.shuffle(&mut dice);
            while !game.is_finished() {
                game.fire(cells.pop().unwrap(), Thinking::default()).unwrap();
                let clues = Clues::of(&game);
                assert!(clues.earned().starts_with(before.earned()));
                if let Some(clue) = clues.in_force() {
                    let text = clue.to_string();
                    let inside = |cell| says(&text, grid.point(cell).unwrap());
                    let shaded = |cell| clue.contains(grid.point(cell).unwrap());
                    assert!(grid.cells().all(|cell| inside(cell) == shaded(cell)), "{text}");
                    let (name, _) = text.trim_prefix("The ").split_once(" lies ").unwrap();
                    let ship = game.fleet().layout()[rules.ship_named(name).unwrap().index()];
                    assert!(ship.cells(&grid).all(inside), "{text}");
                    assert!(ship.mask(&grid).intersects(&game.seen().unfired()), "{text}");
                    checked += 1;
                }
                before = clues;
            }
            assert_eq!(before.in_force(), None);
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn the_unluckiest_player_who_follows_the_clues_never_misses_ten_times_running() {
    let plain = Level::all().filter(|level| level.lesson().weapon.is_none());
    for (level, seed) in plain.flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        let rules = level.lesson().rules;
        let grid = rules.grid();
        let fleet = Fleet::random(&rules, &mut Seed(seed).rng());
        let mut game = Game::new("", &fleet);
        let mut run = 0;
        while !game.is_finished() {
            let clue = Clues::of(&game).in_force().copied();
            let cell = (game.seen().unfired().iter().map(|index| grid.cell(index)))
                .filter(|&cell| clue.is_none_or(|clue| clue.contains(grid.point(cell).unwrap())))
                .min_by_key(|&cell| fleet.layout().iter().any(|ship| ship.covers(cell)));
            let shot = game.fire(cell.unwrap(), Thinking::default()).unwrap();
            run = if shot.outcome == Outcome::Miss { run + 1 } else { 0 };
            assert!(run < 10, "{} with seed {seed}", level.title());
        }
    }
}

/// One ship from (−3,2) to (−2,2), on the plane from −5 to 5.
fn lone_ship() -> Game {
    let rules = RuleOptions { fleet: Some("2".into()), ..RuleOptions::default() }.resolve();
    let ship = Placement { row: 3, col: 2, length: 2, vertical: false };
    Game::new("", &Fleet::new(&rules.unwrap(), &[ship]).unwrap())
}

fn fire(game: &mut Game, shots: &str) -> Option<String> {
    for shot in shots.split(' ') {
        game.fire(game.fleet().rules().grid().read(shot).unwrap(), Thinking::default()).unwrap();
    }
    Clues::of(game).in_force().map(ToString::to_string)
}

#[test]
fn clues_narrow_and_lapse_at_a_hit() {
    let mut game = lone_ship();
    assert_eq!(fire(&mut game, "1,1 2,2"), None);
    assert_eq!(fire(&mut game, "3,3").unwrap(), "The Destroyer lies where x < 0.");
    assert_eq!(
        fire(&mut game, "-1,0 -2,0").unwrap(),
        "The Destroyer lies on the line y = 2, where x < 0."
    );
    let stretch = fire(&mut game, "-1,2 -5,2").unwrap();
    assert_eq!(stretch, "The Destroyer lies on the line y = 2, where −4 < x < −1.");
    assert_eq!(fire(&mut game, "-3,2"), None);
    assert_eq!(fire(&mut game, "-3,3 -3,1 -4,2").unwrap(), "The Destroyer lies on the line y = 2.");

    let mut squares = Game::new("", &Fleet::random(&Preset::Classic.rules(), &mut Seed(1).rng()));
    assert_eq!(fire(&mut squares, "A1 J1 A10 J10 E5 B8 H2 C3 D9"), None);
}
