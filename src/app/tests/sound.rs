//! What is heard, and when.

use std::assert_matches;

use bevy_egui::egui::Key;

use super::driver::{Driver, ENEMY, keystroke};
use crate::app::platform::SAMPLE_RATE;
use crate::app::platform::jobs::Job;
use crate::app::sound::Sound::{self, *};
use crate::rules::{Cell, Point};

const ALL: [Sound; 6] = [Victory, Right, Sinking, Hit, Splash, Shot];

/// What has been played since the last call, soonest first, with each delay in tenths of a second.
fn heard(game: &mut Driver) -> Vec<(Sound, u32)> {
    let played = std::mem::take(&mut game.machine.log().played);
    let name = |clip| ALL.into_iter().find(|sound| std::ptr::eq(sound.clip(), clip)).unwrap();
    let mut heard: Vec<_> = played
        .into_iter()
        .map(|(clip, delay)| (name(clip), (delay * 10.0).round() as u32))
        .collect();
    heard.sort_by_key(|&(_, delay)| delay);
    heard
}

/// The cells of each of the enemy's ships.
fn ships(game: &Driver) -> Vec<Vec<Cell>> {
    let fleet = *game.battle().yours().fleet();
    fleet.layout().iter().map(|ship| ship.cells(fleet.rules().grid()).collect()).collect()
}

/// What is heard in that turn, and in which of its frames, counted from the first sound.
fn turn(game: &mut Driver, cell: Cell) -> Vec<(Sound, u32)> {
    game.watches_shells = true;
    game.write(&game.scene(ENEMY).grid.label(cell));
    game.post(keystroke(Key::Enter));
    let mut sounds = Vec::new();
    for frame in 0..25 {
        game.app.update();
        game.machine.finish_jobs(Job::run);
        sounds.extend(heard(game).into_iter().map(|(sound, delay)| (sound, frame + delay)));
    }
    let start = sounds.first().map_or(0, |&(_, frame)| frame);
    sounds.into_iter().map(|(sound, frame)| (sound, frame - start)).collect()
}

#[test]
fn a_battle_is_heard_as_it_is_seen_from_the_first_splash_to_the_victory() {
    let mut game = Driver::battle_of("rules=quick&seed=7&opponent=uniform&sound=1");
    let ships = ships(&game);
    let water = game.scene(ENEMY).grid.cells().find(|cell| !ships.concat().contains(cell)).unwrap();
    let first = turn(&mut game, water);
    // The opponent's shot joins the log one frame after the player's.
    assert_eq!(first[..3], [(Shot, 0), (Splash, 6), (Shot, 9)]);
    assert_matches!(first[3..], [(Splash | Hit, 15)], "{first:?}");
    let mut last = Vec::new();
    for ship in &ships {
        for cell in ship {
            last = turn(&mut game, *cell);
            assert_eq!(last[1], (if ship.last() == Some(cell) { Sinking } else { Hit }, 6));
        }
    }
    assert_eq!(last, [(Shot, 0), (Sinking, 6), (Victory, 11)]);
}

#[test]
fn with_reduced_motion_nothing_is_waited_for() {
    let mut game = Driver::battle_of("rules=quick&seed=7&still=1&sound=1");
    let target = ships(&game)[0][0];
    assert_eq!(turn(&mut game, target), [(Hit, 0)]);
}

#[test]
fn a_right_answer_chimes_and_a_wrong_one_is_silent() {
    let mut game = Driver::battle_of("seed=1&name-it=1&sound=1");
    game.tap(game.at_point(ENEMY, Point { x: 1, y: 2 }));
    game.enter("2,1");
    assert_eq!(heard(&mut game), []);
    game.enter("1,2");
    assert!(heard(&mut game).contains(&(Right, 0)));
}

#[test]
fn muting_stops_what_is_on_its_way_and_all_that_follows() {
    let mut game = Driver::battle_of("rules=quick&seed=7&sound=1");
    let ship = ships(&game).remove(0);
    assert!(!turn(&mut game, ship[0]).is_empty() && game.machine.log().allows_sound);
    game.clicks(&["Settings", "Sound", "Close"]);
    assert!(!game.machine.log().allows_sound);
    assert_eq!(turn(&mut game, ship[1]), []);
    assert_eq!(game.turns().0, 2);
}

#[test]
fn a_jump_along_a_replay_is_silent_and_a_step_is_not() {
    let mut game = Driver::open("screen=replay&shot=5");
    [Key::End, Key::Home].into_iter().for_each(|key| game.key(key));
    assert_eq!(heard(&mut game), []);
    game.key(Key::PageDown);
    assert!(!heard(&mut game).is_empty());
}

#[test]
fn a_race_of_six_is_no_noise_at_any_speed_and_has_one_fanfare() {
    for faster in ["", "++", "++++++"] {
        let bots = "uniform,hunter,tracker,markov,hunter,tracker";
        let mut game =
            Driver::open(&format!("screen=replay&rules=quick&bots={bots}&seed=3&shot=0"));
        game.write(&format!("{faster}k"));
        let mut all = heard(&mut game);
        for _ in 0..50 {
            if game.status().matches("Finished").count() == 6 {
                break;
            }
            game.wait(2.0);
            let sounds = heard(&mut game);
            assert!(sounds.len() <= 10, "in two seconds at {faster:?}: {sounds:?}");
            all.extend(sounds);
        }
        assert_eq!(all.iter().filter(|(sound, _)| *sound == Victory).count(), 1);
        assert!(all.iter().any(|(sound, _)| *sound == Sinking));
    }
}

#[test]
fn every_clip_is_short_and_audible_and_does_not_click() {
    for sound in ALL {
        let clip = sound.clip();
        let power = clip.iter().map(|sample| sample * sample).sum::<f32>() / clip.len() as f32;
        assert!((0.02..0.15).contains(&power.sqrt()), "{sound:?} has an RMS of {}", power.sqrt());
        assert!(clip.len() < 3 * SAMPLE_RATE as usize);
        assert!(clip[0].abs() < 0.001 && clip[clip.len() - 1].abs() < 0.001, "{sound:?}");
    }
}
