//! A race that explains itself: its suspense, its captions, and the thousand races after it.

use std::io::Cursor;

use bevy_egui::egui::Key;

use super::driver::Driver;
use crate::app::board::Pin;
use crate::app::gameplay::playback::Replay;
use crate::app::services::status::Speech;
use crate::bots::{BotSpec, Placer};
use crate::record::Record;
use crate::rules::{Fleet, Preset, Seed};

const BUNDLED: &[u8] = include_bytes!("../../../assets/replays/markov-uniform.json");

fn fired(game: &Driver) -> usize {
    game.boards().map(|(scene, _)| scene.shots.len()).max().unwrap()
}

/// The text at the top of the race.
fn headline(game: &Driver) -> String {
    let is_at_top = |y: f32| (50.0..120.0).contains(&y);
    let texts = game.texts().iter().filter(|(_, rect)| is_at_top(rect.center().y));
    texts.map(|(text, _)| text.clone()).max_by_key(String::len).unwrap()
}

/// Plays to the end. Gives each headline, with the seconds for which it stayed up.
fn headlines(game: &mut Driver) -> Vec<(String, f32)> {
    let mut seen: Vec<(String, f32)> = Vec::new();
    while game.app.world().resource::<Replay>().playback.is_playing() {
        let text = headline(game);
        match seen.last_mut() {
            Some((last, seconds)) if *last == text => *seconds += 0.1,
            _ => seen.push((text, 0.1)),
        }
        game.wait(0.1);
    }
    seen
}

fn opened(record: &Record) -> Driver {
    let mut game = Driver::open("");
    game.drop_file("race.json", record.to_json());
    game
}

#[test]
fn nothing_tells_the_winning_shot_until_it_lands() {
    let mut game = Driver::open("screen=replay&shot=44&speed=1");
    let before = game.scene(0).clone();
    assert!(!game.shows("88"), "the length of the race is not given away");
    game.watches_shells = true;
    game.key(Key::PageDown);
    assert!(game.address().contains("shot=45"), "the input is not held up");
    assert!(*game.scene(0) == before && !game.shows("wins") && game.shows("44 shots"));
    game.wait(0.5);
    assert!(
        game.shows("Markov wins in 45 shots. How many will Uniform need?") && !game.shows("88")
    );
}

#[test]
fn each_turning_point_stays_up_to_be_read_and_is_spoken() {
    let mut game = Driver::open("screen=replay");
    assert!(game.shows("Fires at random") && game.shows("Fires where the most ships could fit"));
    let seen = headlines(&mut game);
    let turning_points =
        ["same hidden ships", "framed cross", "looks at only", "searching again", "chequerboard"];
    for part in turning_points {
        let (text, seconds) = seen.iter().find(|(text, _)| text.contains(part)).expect(part);
        let words_a_minute = text.split(' ').count() as f32 / seconds * 60.0;
        assert!(words_a_minute < 250.0, "{text} is up for {seconds} s");
    }
    let run_out = seen.iter().find(|(text, _)| text == "Markov wins in 45 shots").unwrap().1;
    assert!(run_out < 4.5, "the loser's 43 shots take {run_out} s");

    let mut game = Driver::open("screen=replay");
    game.wait(6.0);
    let speech = game.app.world().resource::<Speech>();
    assert!(speech.log().last().unwrap().1.contains("framed cross"));
    assert!(game.scene(0).pins.iter().filter(|(_, pin)| *pin == Pin::Noted).count() > 8);
}

#[test]
fn a_fast_race_has_no_captions_to_flicker_and_a_paused_one_has_them() {
    let seen = headlines(&mut Driver::open("screen=replay&speed=8"));
    assert!(seen.iter().all(|(text, _)| text.len() < 35), "{seen:?}");
    assert!(Driver::open("screen=replay&speed=8&shot=1").shows("framed cross"));
    assert!(!Driver::open("screen=replay&predict=1&shot=1").shows("framed cross"));
}

#[test]
fn programs_are_explained_from_their_shots_and_are_not_run_again() {
    let mut record = Record::read(BUNDLED).unwrap();
    record.games[0].player = "clever".into();
    record.games[1].player = "wild".into();
    let mut game = opened(&record);
    assert!(
        game.shows("Fires at the peak of its own map") && game.shows("Does not follow up a hit")
    );
    let seen = headlines(&mut game);
    assert!(seen.iter().any(|(text, _)| text.contains("so clever now looks at only")));
    assert!(game.shows("clever wins") && !game.shows("luck"));
}

#[test]
fn a_race_ends_in_a_thousand_more_whose_counts_are_those_of_the_games_themselves() {
    let rules = Preset::Quick.rules();
    let length = |bot: &str, race| {
        let fleet = Fleet::random(&rules, &mut Seed(2).fleet(race).rng());
        bot.parse::<BotSpec>().unwrap().play(&fleet, Seed(2).shots(race)).unwrap().shots().len()
    };
    let margins: Vec<_> = (0..1000)
        .map(|race| length("hunter", race) as i32 - length("markov", race) as i32)
        .collect();
    let wins = margins.iter().filter(|&&margin| margin > 0).count();

    let mut game = Driver::open("screen=replay&rules=quick&bots=markov,hunter&seed=2&speed=32");
    game.wait(6.0);
    game.settle();
    assert!(game.shows(&format!("Markov: {wins} wins")), "{}", game.status());
    assert!(game.shows(&format!("this race: {}", length("hunter", 0))) && game.shows("game’s own"));
    assert_eq!(game.reloaded().status(), game.status());

    for (button, margin) in [
        ("Watch the biggest upset", margins.iter().min().unwrap().abs()),
        ("Watch the closest race", 1),
    ] {
        game.clicks(&[button]);
        game.key(Key::End);
        let shots = [0, 1].map(|board| game.scene(board).shots.len() as i32);
        assert_eq!((shots[0] - shots[1]).abs(), margin);
        game.clicks(&["Was that luck?"]);
        assert!(!game.shows(button), "the race just watched is not offered");
        game.wait(0.7);
    }
    game.click("Race again");
    assert!(fired(&game) == 0 && !game.address().contains("seed=2&"));
}

#[test]
fn another_programs_bots_are_not_passed_off_as_ours() {
    let mut record = Record::read(BUNDLED).unwrap();
    record.games[0].player = "Markov".into();
    record.games[1].player = "Uniforme".into();
    let mut game = opened(&record);
    [Key::End, Key::PageDown].into_iter().for_each(|key| game.key(key));
    assert!(game.shows("Was that luck? No") && game.shows("from another program"));
    assert!(game.shows("own Markov and Uniform,"));
    game.key(Key::PageUp);
    assert_eq!(fired(&game), 88);
}

#[test]
fn a_race_waits_while_the_screen_is_blank() {
    let mut game = Driver::open("screen=replay&speed=8");
    game.wait(1.0);
    game.write("b");
    let blanked_at = fired(&game);
    game.wait(20.0);
    assert_eq!(fired(&game), blanked_at);
    game.write("b");
    game.key(Key::B);
    game.wait(1.0);
    assert!((blanked_at + 4..blanked_at + 16).contains(&fired(&game)));
}

#[test]
fn a_film_waits_at_each_caption() {
    let mut game = Driver::open("screen=replay&size=5x4&fleet=3&bots=markov&seed=1&shot=0");
    game.clicks(&["Options", "Save as a GIF"]);
    game.wait(2.0);
    let file = game.machine.log().files[0].1.clone();
    let mut frames = gif::DecodeOptions::new().read_info(Cursor::new(file)).unwrap();
    let delays: Vec<_> =
        std::iter::from_fn(|| Some(frames.read_next_frame().unwrap()?.delay)).collect();
    assert!(delays[0] == 500 && delays[1..].contains(&600), "{delays:?}");
}

#[test]
fn reading_time_is_not_spent_on_shots_when_a_caption_is_cut_short() {
    for (keys, max_shot_count) in [("h", 3), ("+++", 14)] {
        let mut game = Driver::open("screen=replay");
        game.wait(8.5);
        assert!(game.shows("framed cross") && fired(&game) == 1);
        // Each key takes a few frames of a tenth of a second, in which the race goes on.
        game.write(keys);
        assert!(fired(&game) <= max_shot_count, "{keys} led to shot {}", fired(&game));
    }
}

#[test]
fn a_race_waits_behind_a_dialog() {
    let mut game = Driver::open("screen=replay&speed=8");
    game.clicks(&["Options", "New race"]);
    let shot_count = fired(&game);
    game.wait(20.0);
    assert_eq!(fired(&game), shot_count);
    game.key(Key::Escape);
    game.wait(1.0);
    assert!((shot_count + 4..shot_count + 16).contains(&fired(&game)));
}

#[test]
fn the_list_of_games_gives_no_total_away() {
    let mut game = Driver::open("screen=replay&shot=3");
    game.clicks(&["Options", "↓"]);
    assert!(game.shows("2. Uniform") && !game.shows("45") && !game.shows("88"));
}

#[test]
fn the_luck_check_names_the_fleets_that_it_uses() {
    let race = "screen=replay&rules=quick&bots=markov,hunter&seed=2&luck=1";
    for (fleet, expected_placer, expected_note) in [
        ("ships=0.0.h,2.0.h,4.0.h", Placer::Uniform, "Those fleets are random"),
        ("placer=hiding", Placer::Hiding, "placed to be hard to find"),
    ] {
        let game = Driver::open(&format!("{race}&{fleet}"));
        let luck = game.app.world().resource::<Replay>().luck.as_ref().unwrap();
        assert_eq!(luck.run.plan.placer, expected_placer);
        assert!(game.shows(expected_note), "{}", game.status());
    }
}
