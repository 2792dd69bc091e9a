//! Play without sight.

use bevy_egui::egui::Key;
use bevy_egui::egui::accesskit::{Action, Role, Toggled};

use super::crawl::{LAPTOP, PHONE, crawl};
use super::driver::Driver;
use crate::app::platform::access::Branch;
use crate::rules::Point;

/// The point that "2 left, 1 up" leads to.
fn point_of(steps: &str) -> Point {
    let count = |way: &str| {
        let step = steps.split(", ").find_map(|step| step.strip_suffix(way));
        step.map_or(0, |count| count.trim().parse::<i32>().unwrap())
    };
    Point { x: count("right") - count("left"), y: count("up") - count("down") }
}

fn place(cell: &str) -> String {
    cell.split(": ").next().unwrap().to_owned()
}

/// Fires next to a hit if it can, and otherwise at every other point.
fn aim(cells: &[&str]) -> String {
    let points = |wanted: fn(&str) -> bool| {
        cells
            .iter()
            .filter(move |cell| wanted(cell))
            .map(|cell| (point_of(&place(cell)), place(cell)))
    };
    let score = |(point, _): &(Point, String)| {
        let is_next =
            |(hit, _): &(Point, _)| (hit.x - point.x).abs() + (hit.y - point.y).abs() == 1;
        (
            points(|cell| cell.contains(": hit")).filter(is_next).count(),
            (point.x + point.y) % 2 == 0,
        )
    };
    points(|cell| !cell.contains(':')).max_by_key(score).unwrap().1
}

#[test]
fn a_pupil_joins_places_wins_and_hands_in_through_the_tree_alone() {
    let lesson = "rules=quick&opponent=uniform&seed=7&name-it=1&plot-it=1";
    let mut pupil = Driver::open("").listening();
    pupil.press("Enter a code");
    assert_eq!(pupil.focused().node.role(), Role::TextInput);
    pupil.fill("Code", &crate::play::Link::read(lesson).0.lesson.code());
    pupil.press("Join");
    pupil.fill("Your name", "Zoë");
    pupil.press("OK");

    pupil.press("Cruiser");
    let said = pupil.choose("Your fleet", "(−3,3)").concat();
    assert!(said.starts_with("The Cruiser lies from (−3,3)"), "{said}");
    assert!(pupil.ask("Your fleet", "Where are the ships?").contains(&said));
    pupil.press("Start");

    let mut heard: Vec<String> = Vec::new();
    while !heard.iter().any(|remark| remark.contains("You win")) {
        let steps = aim(&pupil.cells("Enemy fleet"));
        heard.extend(pupil.choose("Enemy fleet", &steps));
        pupil.fill("Your shot", &point_of(&steps).to_string());
        let answer = pupil.press("Fire");
        let call = answer.iter().find_map(|remark| remark.split_once(" calls "));
        if let Some(call) = call.map(|(_, call)| Point::read(call.split('.').next().unwrap())) {
            let cells = pupil.cells("Your fleet").into_iter().map(place);
            let steps = { cells }.find(|steps| Ok(point_of(steps)) == call).unwrap();
            heard.extend(pupil.choose("Your fleet", &steps));
        }
        heard.extend(answer);
    }
    let count = |part: &str| heard.iter().map(|remark| remark.matches(part).count()).sum::<usize>();
    assert_eq!((count("You fired at"), count("Uniform fired at")), pupil.turns(), "{heard:#?}");
    assert_eq!(count("You win"), 1);

    pupil.press("Hand in");
    pupil.press("Save as a file");
    let (name, file) = pupil.machine.log().files[0].clone();
    let mut teacher = Driver::open("screen=class").listening();
    teacher.drop_file(&name, file);
    assert!(teacher.remarks().concat().contains("100% right first time"));
    teacher.the(Role::RowHeader, "Zoë");
}

#[test]
fn a_board_is_explored_by_the_arrows_and_answers_questions() {
    let mut game = Driver::battle_of("screen=play&rules=quick&opponent=uniform").listening();
    let cruiser: Vec<_> =
        game.battle().yours().fleet().layout()[0].cells(&game.scene(0).grid).collect();
    let hit = game.scene(0).grid.label(cruiser[0]);
    game.enter(&hit);
    game.key(Key::Tab);
    while game.focused().node.role() != Role::GridCell {
        game.key(Key::Tab);
    }
    [Key::ArrowRight, Key::ArrowDown].into_iter().for_each(|key| game.key(key));
    assert_eq!(place(game.focused().name()), "(1,−1)");
    assert!(game.cells("Enemy fleet").iter().any(|cell| cell.starts_with(&format!("{hit}: hit"))));

    game.write("!");
    assert!(
        game.remarks().concat().contains(&format!("Enemy fleet. 1 hit and 0 misses. {hit}: hit"))
    );
    assert!(game.ask("Enemy fleet", "What is afloat?").contains("Cruiser of length 3"));
    assert_eq!(game.ask("Enemy fleet", "Where are the ships?"), "Enemy fleet. No ship is in view.");
    assert_eq!(game.turns(), (1, 1));
}

#[test]
fn a_question_key_is_text_inside_an_answer() {
    let mut game = Driver::battle_of("screen=play&seed=1").listening();
    game.write("y=x*2!#%");
    assert!(game.shows("y=x*2!#%"), "{:?}", game.texts());
}

#[test]
fn the_hint_tells_its_best_cells_without_a_walk_over_the_board() {
    let mut game = Driver::battle_of("rules=classic&seed=1").listening();
    game.write("%");
    assert!(game.remarks().contains(&"Enemy fleet. No map is in view.".into()));
    game.activate(game.the(Role::Switch, "Hint").id);
    // The empty classic board is likeliest, at 21.4%, in its four middle squares.
    assert_eq!(
        game.ask("Enemy fleet", "Where is the map highest?"),
        "Enemy fleet. The map is highest at 4 places. E5: 21%. F5: 21%. E6: 21%. F6: 21%."
    );
}

#[test]
fn whatever_is_said_is_the_same_for_two_hidden_fleets() {
    let open = |seed: u32| {
        // The pupil's own ships are fixed, so the seed changes only what is hidden.
        let ships = Driver::open("rules=quick&seed=1").address();
        let mut game = Driver::battle_of(&format!("{ships}&seed={seed}")).listening();
        let answers = ["What was hit?", "What is afloat?", "Where are the ships?"]
            .map(|question| game.ask("Enemy fleet", question));
        let names: Vec<_> = game.tree().all().map(|branch| branch.name().to_owned()).collect();
        (*game.battle().yours().fleet(), answers, names)
    };
    let (one, other) = (open(2), open(3));
    assert_ne!(one.0, other.0);
    assert_eq!((one.1, one.2), (other.1, other.2));
}

#[test]
fn the_second_player_hears_nothing_of_the_first_fleet() {
    let mut game = Driver::open("screen=play&rules=quick&two-players=1").listening();
    assert!(game.ask("Your fleet", "Where are the ships?").contains("Cruiser"));
    game.press("Start");
    assert!(game.tree().all().all(|branch| !branch.name().contains("Cruiser")));
}

#[test]
fn the_same_slip_is_coached_each_time_and_the_mark_is_never_named() {
    let mut game = Driver::battle_of("rules=quick&seed=7&name-it=1").listening();
    let said = game.choose("Enemy fleet", "1 left, 2 up").concat();
    assert!(said.contains("1 left, 2 up") && !said.contains("−1"), "{said}");
    for _ in 0..2 {
        game.fill("Your shot", "1,2");
        assert_eq!(
            game.press("Fire").concat().matches("Your x-coordinate has the wrong sign.").count(),
            1
        );
    }
    assert!(game.tree().all().all(|branch| !branch.name().contains("(−1,2)")));
}

#[test]
fn a_dialog_is_all_that_can_be_read_or_pressed_and_a_switch_has_a_state() {
    let mut game = Driver::open("").listening();
    let behind = game.the(Role::Button, "Free play").id;
    game.press("Settings");
    assert_eq!(game.focused().name(), "Settings");
    game.activate(behind);
    assert!(game.tree().find(behind).is_none() && game.shows("Reduce motion"));
    let switch = game.the(Role::Switch, "Reduce motion");
    assert_eq!(switch.node.toggled(), Some(Toggled::False));
    game.activate(switch.id);
    assert_eq!(game.the(Role::Switch, "Reduce motion").node.toggled(), Some(Toggled::True));
}

#[test]
fn the_focus_goes_into_a_dialog_and_a_list_and_comes_back() {
    let mut game = Driver::open("screen=lab").listening();
    game.press("Keys");
    game.the(Role::Label, "P or F2: Present");
    game.key(Key::Escape);
    game.settle();
    assert_eq!(game.focused().name(), "Keys");

    game.activate(game.the(Role::ComboBox, "Rules").id);
    assert_eq!(game.focused().name(), "Cartesian rules");
    game.key(Key::ArrowDown);
    game.key(Key::Enter);
    assert_eq!(
        (game.focused().name(), game.focused().node.value()),
        ("Rules", Some("Quadrant rules"))
    );
}

#[test]
fn a_key_that_follows_the_focus_within_one_frame_goes_where_the_focus_went() {
    let mut game = Driver::open("").listening();
    game.post_request(game.the(Role::Button, "How to play").id, Action::Focus, None);
    game.key(Key::Enter);
    assert_eq!(game.the(Role::Heading, "").name(), "How to play");
}

#[test]
fn a_replay_speaks_only_its_captions_while_it_plays_and_tells_each_shot_of_a_step() {
    let mut game = Driver::open("screen=replay&still=1").listening();
    let said = game.press("Step forward");
    let first = game.scene(0).grid.label(game.scene(0).shots.last().unwrap().cell);
    assert!(said[0].starts_with(&format!("Markov. {first}: ")), "{said:?}");
    game.press("Play or pause");
    game.wait(8.5);
    assert!(game.scene(0).shots.len() > 4);
    let remarks = game.remarks();
    assert!(remarks.len() == 2, "{remarks:?}");
    assert!(remarks[0].starts_with("A hit at F6!") && remarks[1].starts_with("Sunk!"));
}

#[test]
fn a_charts_table_has_its_figures() {
    let game =
        Driver::open("screen=lab&rules=quick&bots=uniform,markov&games=20&seed=4").listening();
    let row = |table: &Branch, row: usize| -> Vec<String> {
        table.children[row].children.iter().map(|cell| cell.name().to_owned()).collect()
    };
    let means = game.all(Role::Table).next().unwrap();
    let bots =
        ["uniform", "markov"].map(|bot| bot.parse::<crate::bots::BotSpec>().unwrap().title());
    assert_eq!([1, 2].map(|place| row(means, place)[0].clone()), bots);
    assert!(game.shows(&row(means, 2)[1]), "{:?}", row(means, 2));
    assert_eq!(game.all(Role::Table).count(), 5);
}

#[test]
fn every_control_on_every_screen_has_a_name_and_a_role() {
    for size in [LAPTOP, PHONE] {
        let faults = crawl("", size, |game| {
            let mut ids: Vec<_> = game.tree().all().map(|branch| branch.id).collect();
            ids.sort();
            assert!(ids.windows(2).all(|pair| pair[0] != pair[1]), "a node is there twice");
            let is_faulty = |branch: &&Branch| {
                let is_used =
                    [Action::Click, Action::Focus].map(|a| branch.node.supports_action(a));
                let is_sign = branch.name().chars().all(|letter| "⌫_✓✗‹›↓ ".contains(letter));
                is_used.contains(&true) && is_sign || branch.node.role() == Role::Unknown
            };
            let faulty = game.tree().all().filter(is_faulty);
            faulty.map(|branch| format!("{:?} {:?}", branch.node.role(), branch.name())).collect()
        });
        assert!(faults.is_empty(), "{faults:#?}");
    }
}
