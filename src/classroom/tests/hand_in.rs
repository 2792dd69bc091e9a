//! Files, links and codes, whole and damaged.

use crate::classroom::{Class, HandInError, ShareCode, Tallies};
use crate::play::base32::{Reader, Writer};
use crate::play::{Accuracy, Lesson, Region};
use crate::record::{Attempt, Exercise, Record};
use crate::tasks::KINDS;

use super::{PAGE, attempt, class_of, hand_in, homework, labels, three, tries};

fn length(code: &str) -> usize {
    code.split(' ').next().unwrap().replace('-', "").len()
}

#[test]
fn a_file_a_link_and_a_code_give_the_pupils_own_figures() {
    for seed in 0..300 {
        let attempts = tries(seed, seed as usize % 120, [0.0, 0.1, 0.3, 0.9][seed as usize % 4]);
        let work = hand_in("Zoë O’Neil", seed, &attempts);
        assert!(length(&work.code()) <= 50, "{}", work.code());
        for (text, whole) in [(work.file(), true), (work.link(PAGE), true), (work.code(), false)] {
            let class = class_of(&text);
            let [pupil] = class.works() else { panic!("{text}") };
            assert_eq!(pupil.name(), "Zoë O’Neil");
            assert!(pupil.answers().iter().all(|answer| attempts.contains(answer)));
            assert!(!whole || pupil.answers() == attempts);
            for (exercise, tally) in pupil.tallies().each() {
                let own = attempts.iter().copied().filter(|attempt| attempt.exercise == exercise);
                let own = Accuracy::of(&own.collect::<Vec<_>>());
                assert_eq!((tally.right(), tally.tries()), (own.right, own.total));
                assert!(own.by_slip.iter().all(|&(slip, times)| tally.times(slip) == times));
                assert!(
                    own.by_region.iter().all(|&(at, right, all)| tally.region(at) == (right, all))
                );
            }
        }
    }
}

#[test]
fn every_kind_of_task_comes_back_as_itself_from_each_form_and_from_storage() {
    let of_kind = |exercise: Exercise| {
        let some = tries(exercise.index() as u64, 30 + exercise.index(), 0.5);
        some.into_iter().map(move |attempt| Attempt { exercise, ..attempt })
    };
    // A game has at most one way to aim, beside naming and plotting.
    for exercise in Exercise::all().filter(|exercise| exercise.has_diagram()) {
        let attempts: Vec<_> =
            [Exercise::Name, Exercise::Plot, exercise].into_iter().flat_map(of_kind).collect();
        let work = hand_in("Ada", 1, &attempts);
        for text in [work.file(), work.link(PAGE), work.code()] {
            let class = class_of(&text);
            assert_eq!(class.tallies(), Tallies::of(&attempts), "{text}");
            assert!(class.works()[0].answers().iter().all(|answer| attempts.contains(answer)));
            let stored = serde_json::to_string(&class).unwrap();
            assert_eq!(serde_json::from_str::<Class>(&stored).unwrap(), class);
        }
    }
}

#[test]
fn a_section_for_an_unknown_kind_of_task_is_refused_as_newer() {
    // A hand-in with no name and no tries has this many bits before its padding.
    let empty = hand_in("", 1, &[]);
    for (start, text, bits) in [("#hand-in=", empty.link(""), 113), ("", empty.code(), 80)] {
        let cause = |place: usize| {
            let mut first_section = Reader::new(&text[start.len()..]).unwrap();
            let mut code = Writer::default();
            for _ in 0..bits {
                code.bits(first_section.bits(1).unwrap(), 1);
            }
            first_section.end().unwrap();
            code.bits(1, 1);
            code.number(place as u64, 3);
            let text = format!("{start}{}", code.finish().replace('-', ""));
            Class::default().add_text(&text).problems.remove(0).cause
        };
        assert_eq!(cause(KINDS.len()), HandInError::Newer, "{text}");
        let damaged = [HandInError::Mistyped, HandInError::DamagedLink];
        assert!(damaged.contains(&cause(Exercise::Plot.index())), "{text}");
    }
}

#[test]
fn a_code_is_short_and_lists_a_few_wrong_answers_exactly() {
    for seed in 0..100 {
        assert!(length(&hand_in("", seed, &tries(seed, 20, 0.0)).code()) <= 23);
        let attempts = tries(seed, 20, 0.15);
        let code = hand_in("", seed, &attempts).code();
        let wrong: Vec<_> = attempts.into_iter().filter(|it| it.given != it.wanted).collect();
        assert!(length(&code) <= 40, "{code}");
        assert!(wrong.len() > 4 || class_of(&code).works()[0].answers() == wrong, "{code}");
    }
}

#[test]
fn every_single_slip_in_a_code_is_caught_and_named() {
    for seed in 0..4 {
        let code = hand_in("", seed, &tries(seed, 30, 0.1 * seed as f64)).code().into_bytes();
        let places: Vec<_> = (0..code.len()).filter(|&place| code[place] != b'-').collect();
        let mut slips = Vec::new();
        for (&place, &next) in places.iter().zip(places.iter().cycle().skip(1)) {
            let before = &code[..place];
            let after = &code[place + 1..];
            let letters = b"0123456789ABCDEFGHJKMNPQRSTUVWXYZ";
            slips.extend(letters.map(|letter| [before, &[letter], after].concat()));
            slips.push([before, after].concat());
            slips.push([before, &[code[place]; 2], after].concat());
            let mut swapped = code.clone();
            swapped.swap(place, next);
            slips.push(swapped);
        }
        for slip in slips.into_iter().filter(|slip| *slip != code) {
            let text = format!("Here it is: {} (Ada), thanks", String::from_utf8(slip).unwrap());
            let intake = Class::default().add_text(&text);
            let causes: Vec<_> = intake.problems.into_iter().map(|problem| problem.cause).collect();
            assert_eq!((intake.added, causes), (0, vec![HandInError::Mistyped]), "{text}");
        }
    }
}

#[test]
fn a_link_keeps_the_name_from_the_host_and_is_refused_if_cut_off() {
    let odd = attempt(Exercise::Name, (i32::MIN, 999), (99_999, i32::MAX));
    let link = hand_in("<b>&#=王", 1, &[odd]).link("https://school.example/?code=99RK#old");
    let value = link.strip_prefix("https://school.example/#hand-in=").unwrap();
    assert!(value.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    let class = class_of(&link);
    assert_eq!((class.works()[0].name(), class.works()[0].answers()), ("<b>&#=王", &[odd][..]));
    for lost in 1..=value.len() {
        let intake = Class::default().add_text(&link[..link.len() - lost]);
        assert_eq!(intake.problems[0].cause, HandInError::DamagedLink);
    }
}

#[test]
fn links_and_codes_are_found_among_other_text_however_they_were_copied() {
    let work = |name, id| hand_in(name, id, &tries(id, 40, 0.1));
    let wrapped = work("Bo", 2).link(PAGE);
    let heap = [
        "Sent 2026-12-26, id 123e4567-e89b-12d3-a456-426614174000, call 555-0100-1234".into(),
        "A well-made xylophone, X-ray and xmas 2026 list. The lesson was 99RK-GYGF.".into(),
        format!("<a href=\"{0}\">{0}</a>.", work("Ada", 1).link(PAGE)),
        format!("> {}\r\n> {}\r\n> {} bye", &wrapped[..60], &wrapped[60..110], &wrapped[110..]),
        format!(
            "?url=x%2F{}&data=05",
            work("Cy", 3).link("").replace('#', "%23").replace('=', "%3D")
        ),
        format!("my code is {} and I was done", work("Di (8b)", 4).code()),
        work("ed", 5).code().to_lowercase().replace('-', " ").replace('0', "o"),
        format!(
            "{},{}",
            work("Flo", 6).code().replace('-', "–"),
            work("ルーシー", 7).code().replace('-', "")
        ),
        format!("{} was mine", work("", 8).code()),
    ]
    .join("\n");
    let names = ["Ada", "Bo", "Cy", "Di [8b]", "ed", "Flo", "ルーシー", "No name"];
    assert_eq!(labels(&class_of(&heap)), names);

    let mut class = Class::default();
    let intake = class.add_text(&format!("{}\nXABC-1234-5678-9 (Gil)\n{heap}", &wrapped[..70]));
    assert_eq!(intake.to_string(), "8 added, 1 already here, 2 left out.");
    assert!(
        intake.problems[1].to_string().starts_with("line 2, “XABC-1234-5678-9” (Gil): this code")
    );
}

#[test]
fn text_past_the_limits_is_refused() {
    for text in ["a".repeat(5 << 20), "xxxx ".repeat(20_000), "hand-in=Y ".repeat(20_000)] {
        assert_eq!(Class::default().add_text(&text).problems[0].cause, HandInError::TooMuchText);
    }
}

#[test]
fn a_file_is_a_record_with_a_safe_name() {
    let record = Record::read(three()[0].file().as_bytes()).unwrap();
    assert_eq!((record.games[0].player.as_str(), record.games[0].attempts.len()), ("Ada", 6));
    for (name, start) in [("../..\\a:b?", "a-b-"), (" \n", "pupil-"), ("Zoë  Ng", "Zoë-Ng-")] {
        let file = hand_in(name, 1, &[]).file_name();
        assert_eq!(file.strip_prefix(start).map(str::len), Some("12345.json".len()), "{file}");
    }
    assert_ne!(hand_in("Ada", 1, &[]).file_name(), hand_in("Ada", 2, &[]).file_name());
    assert!(hand_in(&"𠮷".repeat(500), 1, &[]).file_name().len() < 255);
}

#[test]
fn a_record_of_the_first_release_is_a_hand_in() {
    let save: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/save-v1.json")).unwrap();
    let later = save["data"]["record"].clone();
    let mut earlier = later.clone();
    let mut other = later.clone();
    earlier["games"][0]["attempts"].as_array_mut().unwrap().pop();
    other["games"][0]["attempts"][1]["given"]["x"] = 1.into();

    let mut class = Class::default();
    let outcomes = [&earlier, &later, &earlier, &other]
        .map(|record| class.add_file("game.json", record.to_string().as_bytes()))
        .map(|intake| (intake.added, intake.replaced, intake.repeated));
    assert_eq!(outcomes, [(1, 0, 0), (0, 1, 0), (0, 0, 1), (1, 0, 0)]);
    assert_eq!(labels(&class), ["You", "You"]);
    let [first, second] = [0, 1].map(|place| class.works()[place].tallies().both());
    assert_eq!((first.right(), first.tries(), first.region(Region::Second)), (2, 2, (1, 1)));
    assert_eq!(second.times(crate::tasks::Slip::OffByOne), 1);

    let bots =
        class.add_file("race.json", include_bytes!("../../../tests/fixtures/record-v1.json"));
    assert_eq!(bots.problems[0].cause, HandInError::OnlyBots);
}

#[test]
fn stored_hand_ins_keep_reading_and_are_no_lesson_codes() {
    let [ada, bo, cy] = three();
    let stored = include_str!("../../../tests/fixtures/hand-ins-v1.txt");
    let contents = |text: &str| {
        let class = class_of(text);
        let works = class.works().iter();
        works
            .map(|work| (work.name().to_owned(), work.answers().to_vec(), *work.tallies()))
            .collect::<Vec<_>>()
    };
    assert_eq!(contents(stored), contents(&[ada.link(PAGE), bo.code(), cy.code()].join("\n")));
    let file = include_str!("../../../tests/fixtures/hand-in-v1.json");
    assert_eq!(contents(file), contents(&ada.link(PAGE)));
    for text in [stored, file] {
        assert!(class_of(text).works().iter().all(|work| *work.about() == Default::default()));
    }
    for text in [ada.link(PAGE), bo.code(), cy.code().to_lowercase()] {
        assert_eq!(ShareCode::read(&text), Ok(ShareCode::HandIn));
        assert!(Lesson::from_code(text.split(' ').next().unwrap()).is_err());
    }
}

#[test]
fn each_form_says_its_task_its_day_and_how_far_the_pupil_got() {
    let left = homework("Bo", 2, 1, 4, 1);
    let written = [left.link(PAGE), left.code()].join("\n") + "\n";
    assert_eq!(written, include_str!("../../../tests/fixtures/hand-ins-v2.txt"));
    assert_eq!(left.file(), include_str!("../../../tests/fixtures/hand-in-v2.json"));
    let task = class_of(&homework("Ada", 1, 1, 10, 0).code()).works()[0].task();
    for text in [left.file(), left.link(PAGE), left.code()] {
        let class = class_of(&text);
        let work = &class.works()[0];
        assert_eq!((work.task(), work.is_unfinished(), work.out_of()), (task, true, 10));
        assert_eq!(work.about().at.unwrap().iso_date(), "2026-11-09");
    }
    assert_ne!(class_of(&homework("Ada", 1, 2, 10, 0).code()).works()[0].task(), task);
    assert_eq!(length(&homework("Ada", 1, 1, 10, 0).code()), 23);
}
