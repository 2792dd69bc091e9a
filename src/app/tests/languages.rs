//! The game in each language: how one is chosen, what stays the same, and whether the words fit.

use std::collections::HashSet;

use bevy_egui::egui::Rect;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::epaint::TextShape;

use super::crawl::{LAPTOP, PHONE, PROJECTOR, crawl};
use super::driver::Driver;
use super::host::Disk;
use crate::app::platform::access::Branch;
use crate::app::services::preferences::Preferences;
use crate::app::ui::caption::splits_a_word;
use crate::app::ui::gui::Gui;
use crate::rules::{Point, Preset};
use crate::words::{Language, decimal, grouped, percent, say};

fn language(tag: &str) -> Language {
    tag.parse().unwrap()
}

#[test]
fn the_language_is_a_links_or_else_the_chosen_one_or_else_the_devices() {
    let disk = Disk::default();
    disk.state().languages = vec!["ja-JP".into(), "fr-CA".into(), "de".into()];
    let mut game = Driver::open_on(&disk, "");
    assert!(game.shows("Bataille navale"));
    game.clicks(&[say!("settings-title"), "Deutsch"]);
    assert!(game.shows("Sprache") && game.reloaded().shows("Schiffe versenken"));

    let linked = Driver::open_on(&disk, "lang=ES-mx");
    assert!(linked.shows("Hundir la flota") && linked.reloaded().shows("Hundir la flota"));
    let mut game = Driver::open_on(&disk, "lang=xx");
    assert!(game.shows("Schiffe versenken") && game.shows("en, de, es, fr"));
    game.clicks(&[say!("settings-title"), say!("settings-language-automatic")]);
    assert!(game.reloaded().shows("Bataille navale"));
}

#[test]
fn points_and_numbers_are_written_as_each_countrys_schools_write_them() {
    let written = |tag| {
        let point = || Point { x: 3, y: -4 }.shown();
        let all = || [point(), grouped(12_345u32), decimal(2.5, 1), percent(0.5, 0)].join("  ");
        language(tag).during(all).replace('\u{a0}', " ")
    };
    assert_eq!(written("en"), "(3,−4)  12,345  2.5  50%");
    assert_eq!(written("fr"), "(3 ; −4)  12 345  2,5  50 %");
    assert_eq!(written("es"), "(3, −4)  12 345  2,5  50 %");
    assert_eq!(written("de"), "(3 | −4)  12 345  2,5  50 %");
}

#[test]
fn every_languages_points_are_read_in_every_other() {
    let grid = *Preset::Quick.rules().grid();
    for (writer, reader) in Language::all().flat_map(|a| Language::all().map(move |b| (a, b))) {
        for cell in grid.cells() {
            let text = writer.during(|| grid.shown(cell));
            assert_eq!(reader.during(|| grid.read(&text)), Ok(cell), "{text}");
        }
    }
}

#[test]
fn the_keypad_follows_and_a_battle_changes_language_halfway() {
    let mut game = Driver::battle_of("screen=play&rules=quick&keypad=1");
    game.clicks(&["Settings", "Deutsch"]);
    game.click(say!("close"));
    game.tap_keys("−1|2");
    game.key(bevy_egui::egui::Key::Enter);
    assert!(game.status().contains("(−1\u{a0}|\u{a0}2)"), "{}", game.status());
    game.clicks(&[say!("settings-title"), "Français"]);
    assert!(game.status().contains("(−1\u{a0};\u{a0}2)") && !game.status().contains('|'));
}

#[test]
fn what_is_stored_and_saved_is_the_same_in_every_language() {
    let leavings = |language: Language| {
        let (disk, tag) = (Disk::default(), language.tag());
        let lesson = "rules=quick&seed=7&opponent=tracker&name-it=1&plot-it=1";
        let mut game = Driver::open_on(&disk, &format!("{lesson}&lang={tag}")).listening();
        game.enter("Zoë");
        game.wait(1.3);
        game.key(bevy_egui::egui::Key::Enter);
        game.win();
        let mut files = Vec::new();
        let mut save = |game: &mut Driver, buttons: &[&str]| {
            buttons.iter().for_each(|button| drop(game.press(button)));
            let saved = std::mem::take(&mut game.machine.log().files);
            assert!(!saved.is_empty(), "{buttons:?}");
            files.extend(
                saved
                    .iter()
                    .map(|(name, bytes)| format!("{name}\n{}", String::from_utf8_lossy(bytes))),
            );
            saved[0].clone()
        };
        save(&mut game, &[say!("battle-more"), say!("ending-save")]);
        let (name, hand_in) = save(&mut game, &[say!("ending-hand-in"), say!("hand-in-save")]);
        let mut game = Driver::open(&format!("screen=class&lang={tag}")).listening();
        game.drop_file(&name, hand_in);
        save(&mut game, &[say!("class-export"), say!("class-save-csv")]);
        let lab = format!("screen=lab&rules=quick&bots=uniform,tracker&games=20&seed=4&lang={tag}");
        save(&mut Driver::open(&lab).listening(), &[say!("lab-save")]);
        let stored = disk.state().values.clone();
        (files, stored)
    };
    let english = leavings(Language::ENGLISH);
    Language::all().for_each(|language| assert_eq!(leavings(language), english, "{language:?}"));
}

/// Text that is cut short or runs out of its place, and buttons that have grown into each other.
pub(super) fn misfits(game: &Driver) -> Vec<String> {
    let window = game.app.world().resource::<Gui>().ctx.viewport_rect();
    let mut faults = Vec::new();
    for (text, clip) in game.text_shapes() {
        let (ink, room) = (text.visual_bounding_rect(), clip.intersect(window).expand(2.0));
        let is_clipped =
            ink.intersects(clip) && (ink.left() < room.left() || ink.right() > room.right());
        let fault = match &text.galley {
            // A link is as long as it is, and nobody reads it.
            galley if galley.text().contains("screen=") => continue,
            galley if galley.elided => "cut short",
            galley if splits_a_word(galley) => "split inside a word",
            _ if is_clipped => "clipped",
            _ => continue,
        };
        faults.push(format!("{fault}: {}", text.galley.text()));
    }
    // Dialogs, lists and notices lie over the rest on purpose.
    let layers =
        game.app.world().resource::<Gui>().ctx.memory(|all| all.areas().visible_layer_ids());
    if layers.len() > 1 {
        return faults;
    }
    let inks = game.text_shapes().into_iter().filter_map(|(text, clip)| {
        let is_on_a_board = game.boards().any(|(_, board)| board.paper.contains(text.pos));
        let ink = text.visual_bounding_rect().intersect(clip).shrink(2.0);
        (ink.is_positive() && !text.galley.text().is_empty() && !is_on_a_board)
            .then(|| (text.galley.text(), ink))
    });
    faults.extend(overlaps(inks.collect()));
    let rect = |branch: &Branch| {
        let bounds = branch.node.bounds()?;
        Some(Rect::from_x_y_ranges(
            bounds.x0 as f32..=bounds.x1 as f32,
            bounds.y0 as f32..=bounds.y1 as f32,
        ))
    };
    let controls = game.tree().children.iter().filter(|branch| {
        matches!(branch.node.role(), Role::Button | Role::Switch | Role::ComboBox | Role::TextInput)
    });
    let controls: Vec<_> =
        controls.filter_map(|branch| Some((branch.name(), rect(branch)?))).collect();
    // Of one that scrolls, no more shows than its text is clipped to.
    let texts = game.text_shapes();
    let controls = controls.into_iter().filter_map(|(name, rect)| {
        let is_its = |text: &TextShape| text.galley.text() == name && rect.contains(text.pos);
        let (_, clip) = texts.iter().find(|(text, _)| is_its(text))?;
        Some((name, rect.intersect(*clip).shrink(2.0))).filter(|(_, rect)| rect.is_positive())
    });
    [faults, overlaps(controls.collect())].concat()
}

fn overlaps(things: Vec<(&str, Rect)>) -> Vec<String> {
    let pairs = things.iter().enumerate().filter_map(|(place, (name, rect))| {
        let (other, _) = things[..place].iter().find(|(_, other)| other.intersects(*rect))?;
        Some(format!("overlapping: {other} and {name}"))
    });
    pairs.collect()
}

/// Words that are on screen or spoken, but not in the language's file.
fn foreign_words(game: &Driver, known: &HashSet<String>) -> Vec<String> {
    let texts = game.texts().iter().map(|(text, _)| text.as_str());
    let texts = texts.chain(game.tree().all().map(Branch::name));
    let is_foreign = |text: &&str| {
        let mut words = text.split(|letter: char| !letter.is_alphanumeric());
        let is_a_word = |word: &str| word.len() > 2 && word.chars().skip(1).all(char::is_lowercase);
        !text.contains("screen=")
            && words.any(|word| is_a_word(word) && !known.contains(&word.to_lowercase()))
    };
    texts.filter(is_foreign).map(|text| format!("not translated: {text}")).collect()
}

fn assert_all_fit(settings: &str, size: (f32, f32)) {
    let mut faults = Vec::new();
    for tag in Language::all().map(Language::tag) {
        let path = format!("{}/assets/locales/{tag}.ftl", env!("CARGO_MANIFEST_DIR"));
        let file = std::fs::read_to_string(path).unwrap();
        let texts = file.lines().filter(|line| !line.starts_with('#'));
        let texts = texts.map(|line| line.split_once(" =").map_or(line, |(_id, text)| text));
        let words = texts.flat_map(|text| text.split(|letter: char| !letter.is_alphabetic()));
        let known = words
            .chain(NOT_OURS)
            .chain(Language::all().map(|language| -> &str { language.name() }))
            .map(str::to_lowercase)
            .collect();
        let look = |game: &Driver| [misfits(game), foreign_words(game, &known)].concat();
        let found = crawl(&format!("lang={tag}&{settings}"), size, look);
        faults.extend(
            found.into_iter().map(|(fault, path)| format!("{tag}: {fault}\n    at {path}")),
        );
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// What the crawl's own files bring, and a unit.
const NOT_OURS: [&str; 3] = ["json", "Ada", "µs"];

#[test]
#[ignore = "takes minutes; .ci/run runs it"]
fn every_word_is_translated_and_fits_on_a_laptop() {
    assert_all_fit("", LAPTOP);
}

#[test]
#[ignore = "takes minutes; .ci/run runs it"]
fn and_on_a_phone() {
    assert_all_fit("", PHONE);
}

#[test]
fn the_battles_header_fits_small_phones_after_a_hit_on_the_longest_name() {
    let mut faults = Vec::new();
    for tag in Language::all().map(Language::tag) {
        let mut game = Driver::open(&format!("lang={tag}&seed=1&keypad=1")).listening();
        game.key(bevy_egui::egui::Key::Enter);
        let fleet = *game.battle().yours().fleet();
        let rules = fleet.rules();
        let longest = rules.ships().max_by_key(|&ship| rules.noun(ship).text().chars().count());
        let cell = fleet.layout()[longest.unwrap().index()].cells(rules.grid()).next().unwrap();
        game.take_turn(cell);
        game.app.world_mut().resource_mut::<Preferences>().touch = true;
        for (width, height) in [(360.0, 640.0), (375.0, 667.0), PHONE, (412.0, 780.0)] {
            game.resize(width, height);
            let found = misfits(&game).into_iter();
            faults.extend(found.map(|fault| format!("{tag} at {width}×{height}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "takes minutes; .ci/run runs it"]
fn and_when_presenting() {
    assert_all_fit("present=1", PROJECTOR);
}
