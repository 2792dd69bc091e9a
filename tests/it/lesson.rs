//! Lessons and their codes.

use std::assert_matches;

use battleship::bots::BotSpec;
use battleship::play::{CodeError, Lesson, Weapon};
use battleship::rules::{Contact, Grid, Naming, Preset, Rules, Seed};
use proptest::prelude::*;

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn examples() -> [Lesson; 5] {
    let plain = |preset: Preset| Lesson::new(preset.rules());
    let custom = |grid: Result<Grid, _>, contact, naming| {
        Lesson::new(Rules::new(grid.unwrap(), &[4, 3, 3], contact, naming).unwrap())
    };
    [
        plain(Preset::Cartesian),
        Lesson {
            seed: Some(Seed(9999)),
            name_it: true,
            allow_hints: false,
            ..plain(Preset::Quick)
        },
        Lesson {
            opponent: "markov:contact".parse().unwrap(),
            seed: Some(Seed(u64::MAX)),
            ..plain(Preset::Study)
        },
        Lesson {
            plot_it: true,
            allow_hover: false,
            ..custom(Grid::points(-10..=10, -2..=6), Contact::None, Naming::OnHit)
        },
        Lesson {
            seed: Some(Seed(0)),
            allow_click: false,
            ..custom(Grid::squares(7, 8), Contact::Corners, Naming::OnSink)
        },
    ]
}

/// Codes are written in lesson plans: these must read the same in every later version.
#[test]
fn codes_never_change() {
    let codes = [
        "13G0-00KK",
        "99RK-GYGF",
        "K707-ZZZZ-ZZZZ-ZZZ1-ZZR2-6",
        "TN79-4GE3-69M0-0001-9",
        "MX19-RCRK-8000-Q9",
    ];
    assert_eq!(examples().map(|lesson| lesson.code()), codes);
    assert_eq!(codes.map(Lesson::from_code), examples().map(Ok));
}

#[test]
fn every_preset_and_bot_has_a_code_of_eight_characters() {
    for rules in Preset::ALL.map(Preset::rules) {
        for opponent in BotSpec::all().filter(|bot| bot.check(&rules).is_ok()) {
            let lesson = Lesson { opponent, seed: Some(Seed(99_999)), ..Lesson::new(rules) };
            assert_eq!(Lesson::from_code(&lesson.code()), Ok(lesson));
            assert_eq!(lesson.code().len(), "ABCD-EFGH".len(), "{opponent}");
        }
    }
}

#[test]
fn a_code_is_read_however_it_was_copied() {
    for lesson in examples() {
        let code = lesson.code();
        let full_width = |c| char::from_u32(c as u32 - '!' as u32 + '！' as u32).unwrap();
        for typed in [
            code.to_lowercase(),
            code.replace('-', ""),
            format!(" {}\n", code.replace('-', " – ")),
            code.replace('0', "O").replace('1', "I"),
            code.replace('0', "o").replace('1', "l"),
            code.chars().map(full_width).collect(),
        ] {
            assert_eq!(Lesson::from_code(&typed), Ok(lesson), "{typed}");
        }
    }
}

#[test]
fn any_wrong_character_or_swapped_neighbours_are_caught() {
    for lesson in examples() {
        let code = lesson.code().replace('-', "").into_bytes();
        let assert_caught = |slip: Vec<u8>| {
            let read = Lesson::from_code(str::from_utf8(&slip).unwrap());
            assert!(slip == code || read == Err(CodeError::Mistyped), "{read:?}");
        };
        for at in 0..code.len() {
            for wrong in ALPHABET.bytes() {
                assert_caught([&code[..at], &[wrong], &code[at + 1..]].concat());
            }
            let mut swapped = code.clone();
            swapped.swap(at, at.saturating_sub(1));
            assert_caught(swapped);
            assert_caught([&code[..at], &code[at + 1..]].concat());
        }
    }
}

#[test]
fn what_is_no_code_is_told_apart() {
    assert_eq!(Lesson::from_code(" - "), Err(CodeError::Empty));
    assert_eq!(Lesson::from_code("ABCD-EFU1"), Err(CodeError::Character('U')));
    assert_eq!(Lesson::from_code(&"7".repeat(100_000)), Err(CodeError::TooLong));
    // A first character from W on is kept for later versions. One ending has the right check.
    let endings =
        ALPHABET.chars().flat_map(|a| ALPHABET.chars().map(move |b| format!("W00000{a}{b}")));
    assert_eq!(endings.filter(|code| Lesson::from_code(code) == Err(CodeError::Newer)).count(), 1);
}

/// The slowest input that fuzzing found: the fit search uses its whole budget on these rules.
#[test]
fn a_code_for_a_hopelessly_crowded_board_is_refused() {
    assert_matches!(Lesson::from_code("PN9PAJJJJJAJJ93JJJJ98003RW"), Err(CodeError::Rules(_)));
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let grid = (4..=21_i32, 4..=21_i32, prop::option::of((-999..=979, -999..=979))).prop_map(
        |(width, height, corner)| match corner {
            Some((x, y)) => Grid::points(x..=x + width - 1, y..=y + height - 1),
            None => Grid::squares(width.into(), height.into()),
        },
    );
    let lengths = prop::collection::vec(prop_oneof![9 => 1..=3_u8, 1 => 4..=21_u8], 1..=12);
    (grid, lengths, 0..3_usize, 0..3_usize).prop_filter_map("must fit", |(grid, lengths, c, n)| {
        Rules::new(grid.ok()?, &lengths, Contact::ALL[c], Naming::ALL[n]).ok()
    })
}

fn any_bot() -> impl Strategy<Value = BotSpec> {
    let bots = prop::sample::select(BotSpec::all().collect::<Vec<_>>());
    (bots, any::<bool>(), prop::option::of(1..=1_000_000)).prop_map(|(bot, contact, samples)| {
        let options = [contact.then(|| "contact".into()), samples.map(|n| format!("samples={n}"))];
        let with = |bot: BotSpec, option: String| format!("{bot}:{option}").parse().unwrap_or(bot);
        options.into_iter().flatten().fold(bot, with)
    })
}

proptest! {
    #![proptest_config(crate::support::seeded(200))]

    #[test]
    fn every_lesson_comes_back_from_its_code(
        rules in any_rules(),
        opponent in any_bot(),
        seed in prop::option::of((any::<u64>(), 0..64).prop_map(|(bits, shift)| Seed(bits >> shift))),
        [name_it, plot_it, allow_hints, allow_hover, allow_click, again_on_hit] in any::<[bool; 6]>(),
        weapon in prop::option::of(prop::sample::select(vec![Weapon::Submarine, Weapon::TorpedoSloped])),
    ) {
        let lesson = Lesson {
            rules, opponent, seed, name_it, plot_it, allow_hints, allow_hover, allow_click, weapon, again_on_hit,
        };
        let expected = opponent.check(&rules).map(|()| lesson).map_err(CodeError::Bot);
        prop_assert_eq!(Lesson::from_code(&lesson.code()), expected);
    }
}
