use super::driver::Driver;
use super::host::Disk;
use crate::app::frame::Screen;
use crate::app::platform::Arrival;
use crate::app::services::preferences::Preferences;
use crate::play::{Switch, Theme};

fn started(disk: &Disk, query: &str) -> Driver {
    let mut game = Driver::open_on(disk, query);
    game.click("Start");
    game
}

fn resumed(disk: &Disk) -> Driver {
    let mut game = Driver::open_on(disk, "");
    game.click("Resume");
    game
}

fn keys(disk: &Disk, prefix: &str) -> Vec<String> {
    disk.state().values.keys().filter(|key| key.starts_with(prefix)).cloned().collect()
}

#[test]
fn every_opponent_goes_on_after_a_crash_as_it_would_have() {
    for bot in crate::bots::BotSpec::all() {
        let (query, disk) = (format!("rules=quick&seed=6&opponent={bot}"), Disk::default());
        let (mut unbroken, mut broken) = (Driver::battle_of(&query), started(&disk, &query));
        for shot in ["-3,3", "-3,-3", "3,3", "3,-3", "0,3", "0,-3"] {
            unbroken.enter(shot);
            broken.enter(shot);
            broken = resumed(&disk);
        }
        unbroken.win();
        broken.win();
        assert_eq!(
            broken.battle().record().to_json(),
            unbroken.battle().record().to_json(),
            "{bot}"
        );
        assert_eq!(keys(&disk, "game-").len(), 1);
    }
}

#[test]
fn a_reload_finds_the_battle_and_a_finished_one_can_be_reopened() {
    let disk = Disk::default();
    let mut game = started(&disk, "rules=quick&seed=2");
    game.enter("0,0");
    let address = game.address();
    let mut game = Driver::open_on(&disk, &address);
    assert_eq!(game.turns(), (1, 1));
    game.win();
    let mut later = Driver::open_on(&disk, "");
    assert!(!later.shows("Resume"));
    later.click("Recent games");
    later.click(&format!("Won against Tracker · Quick · {} shots", game.turns().0));
    assert_eq!(later.battle(), game.battle());
}

#[test]
fn two_windows_on_one_game_both_keep_theirs() {
    let disk = Disk::default();
    let mut first = started(&disk, "seed=1");
    let mut second = resumed(&disk);
    for (one, other) in [("1,1", "-1,-1"), ("2,2", "-2,-2")] {
        first.enter(one);
        second.enter(other);
    }
    for window in [first, second] {
        let address = window.machine.log().address.clone();
        assert_eq!(Driver::open_on(&disk, &address).battle(), window.battle());
    }
}

#[test]
fn a_damaged_save_is_set_aside_and_never_overwritten() {
    let disk = Disk::default();
    let damaged: [&[u8]; 3] =
        [b"{\"version\":1,\"da", b"\xff\xfe\0", b"{\"version\":1,\"data\":7}"];
    for bytes in damaged {
        for key in ["game-1", "settings"] {
            disk.state().values.insert(key.into(), bytes.into());
        }
        let mut game = Driver::open_on(&disk, "");
        assert!(game.shows("set aside") && !game.shows("Resume"));
        assert!(!game.shows("line 1") && !game.shows("expected"), "no parser's words");
        game.clicks(&["Free play", "Classic"]);
    }
    let aside: Vec<_> =
        keys(&disk, "damaged-").iter().map(|key| disk.state().values[key].clone()).collect();
    assert_eq!(aside, damaged.map(|bytes| [bytes.to_vec(), bytes.to_vec()]).concat());
}

#[test]
fn a_full_disk_is_reported_once_keeps_the_earlier_save_and_play_goes_on() {
    let disk = Disk::default();
    let mut game = started(&disk, "seed=1");
    game.enter("1,1");
    disk.state().full = true;
    game.enter("2,2");
    assert!(game.shows("the disk is full"));
    game.click("OK");
    game.enter("3,3");
    assert!(game.turns() == (3, 3) && !game.shows("the disk is full"));
    assert_eq!(resumed(&disk).turns(), (1, 1));
    game.clicks(&["‹ Menu", "Resume"]);
    assert_eq!(game.turns(), (3, 3), "the menu does not end a battle that could not be stored");
}

#[test]
fn the_users_settings_last_and_a_links_do_not() {
    let disk = Disk::default();
    let mut game = Driver::open_on(&disk, "numbers=1");
    ["Free play", "Classic", "Settings", "Light", "Reduce motion"]
        .into_iter()
        .for_each(|label| game.click(label));
    let later = Driver::open_on(&disk, "");
    let preferences = later.app.world().resource::<Preferences>();
    assert!(preferences.current.theme == Theme::Light && preferences.is_on(Switch::Still));
    assert!(!preferences.lesson().rules.grid().has_points() && !preferences.is_on(Switch::Numbers));
}

#[test]
fn version_1_saves_open_whole() {
    let disk = Disk::default();
    disk.state().values.extend([
        ("game-1".into(), include_bytes!("../../../tests/fixtures/save-v1.json").into()),
        ("settings".into(), include_bytes!("../../../tests/fixtures/settings-v1.json").into()),
    ]);
    let game = resumed(&disk);
    let (battle, preferences) = (game.battle(), game.app.world().resource::<Preferences>());
    assert_eq!((game.turns(), battle.yours().attempts.len(), battle.seed().0), ((1, 1), 2, 5));
    assert!(
        battle.lesson().name_it
            && battle.aim().is_some()
            && battle.theirs().thinking()[0].heat.is_some()
    );
    assert!(preferences.current.theme == Theme::Contrast && preferences.is_on(Switch::Still));
    assert_eq!(preferences.lesson().opponent.to_string(), "markov");
}

#[test]
fn a_copied_link_shares_a_drawn_fleet_but_a_reload_does_not_deal_it_again() {
    let disk = Disk::default();
    let mut game = Driver::open_on(&disk, "");
    game.clicks(&["Free play", "Play", "Start", "Settings", "Copy link"]);
    let link = &game.copied();
    assert_eq!(Driver::battle_of(link).battle().yours(), game.battle().yours());
    let address = game.address();
    let mut reloaded = Driver::open_on(&disk, &address);
    reloaded.clicks(&["‹ Menu", "Free play", "Play", "Start"]);
    assert_ne!(reloaded.battle().seed(), game.battle().seed());
}

#[test]
fn looking_at_a_save_does_not_change_it() {
    let disk = Disk::default();
    started(&disk, "seed=1").enter("1,1");
    let before = disk.state().values.clone();
    resumed(&disk).enter("9,9");
    assert_eq!(disk.state().values, before);
}

#[test]
fn a_copied_link_overrules_the_readers_stored_switches_through_a_reload() {
    let mut teacher = Driver::open("screen=replay&shot=5");
    teacher.clicks(&["Settings", "Copy link"]);
    let link = &teacher.copied();
    let disk = Disk::default();
    let mut yesterday = Driver::open_on(&disk, "screen=replay&shot=0");
    ["Options", "Heatmap", "Cell numbers", "Settings", "Light"]
        .into_iter()
        .for_each(|label| yesterday.click(label));

    let pupil = Driver::open_on(&disk, &format!("{link}&theme=dark"));
    let address = pupil.machine.log().address.clone();
    for window in [pupil, Driver::open_on(&disk, &address)] {
        assert_eq!(window.scene(0), teacher.scene(0));
        assert_eq!(window.app.world().resource::<Preferences>().current.theme, Theme::Dark);
    }
}

#[test]
fn resume_prefers_a_game_in_progress_and_the_list_says_how_old_each_is() {
    let disk = Disk::default();
    started(&disk, "seed=1").enter("1,1");
    disk.state().clock += 2 * 86_400_000;
    started(&disk, "seed=2");
    assert_eq!(resumed(&disk).turns(), (1, 1));
    let mut menu = Driver::open_on(&disk, "");
    menu.click("Recent games");
    assert!(menu.shows("2 days ago") && menu.shows("just now"));
}

#[test]
fn the_list_of_games_scrolls_with_the_focus() {
    let disk = Disk::default();
    started(&disk, "screen=play&rules=quick").enter("1,1");
    (0..19).for_each(|_| drop(started(&disk, "screen=play&rules=quick")));
    let mut menu = Driver::open_on(&disk, "");
    menu.click("Recent games");
    assert!(!menu.shows("1 shot"));
    (0..21).for_each(|_| menu.key(bevy_egui::egui::Key::Tab));
    assert!(menu.shows("1 shot"));
}

#[test]
fn back_leads_from_a_replay_to_its_battle_and_from_there_to_the_menu() {
    let mut game = Driver::open("");
    game.clicks(&["Free play", "Quick", "Play", "Start"]);
    game.win();
    let battle = game.battle().clone();
    game.clicks(&["More", "Watch the replay"]);
    let mut reloaded = game.reloaded();
    reloaded.click("‹ Battle");
    assert_eq!((reloaded.screen(), reloaded.battle()), (Screen::Battle, &battle));
    for screen in [Screen::Battle, Screen::FreePlay, Screen::Menu] {
        let query = game.machine.log().history.pop().unwrap();
        game.machine.inbox.post(Arrival::Address(query));
        game.settle();
        assert_eq!(game.screen(), screen);
    }
    assert_eq!(game.machine.log().history, Vec::<String>::new());
}

#[test]
fn a_version_2_save_a_stored_practice_and_a_challenge_code_open_whole() {
    let disk = Disk::default();
    disk.state().values.extend([
        ("game-2".into(), include_bytes!("../../../tests/fixtures/save-v2.json").into()),
        ("practice".into(), include_bytes!("../../../tests/fixtures/practices-v1.json").into()),
    ]);
    let game = Driver::reload_on(&disk, "screen=play&saved=game-2");
    let battle = game.battle();
    assert_eq!(
        (battle.pupil().unwrap().0, battle.yours().attempts.len(), game.turns()),
        ("Pupil", 2, (1, 0))
    );

    let mut practice = Driver::open_on(&disk, "screen=practice&homework=W406-8TPQ");
    practice.enter("Pupil");
    practice.clicks(&["Yes, go on", "My report"]);
    assert!(practice.shows("Plotted (−2,−3) as (−2,2)"));

    let challenge = Driver::open(concat!(
        "challenge=",
        include_str!("../../../tests/fixtures/challenge-v1.txt")
    ));
    let fleet =
        crate::rules::Fleet::random(&battle.lesson().rules, &mut battle.seed().fleet(0).rng());
    assert!(*challenge.battle().yours().fleet() == fleet && challenge.shows("in under 9 shots"));
}
