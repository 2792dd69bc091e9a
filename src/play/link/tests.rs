//! Links: what they carry, and what a bad one does.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::play::{Lesson, Link, Page, Switch, Theme};
use crate::rules::{Preset, Seed};

/// Every parameter of the first release. Each must keep its meaning.
const EVERYTHING: &str = "screen=lab&x=-4..2&y=0..6&fleet=3,2&contact=none&name-ships=on-hit\
    &opponent=markov:contact&seed=18446744073709551615&bots=uniform,montecarlo:samples%3D10&games=200\
    &first-move=listed&game=3&tracks=0,2&shot=7&speed=0.5&loop=1&cell=1.2&step=2&tab=4&marks=0.1.miss,2.2.hit.1&saved=game-1\
    &back=screen%3Dreplay%26rules%3Dstudy%26shot%3D3\
    &theme=contrast&name-it=1&plot-it=1&allow-hints=0&allow-hover=0&allow-click=0&present=1&still=1\
    &keypad=0&thinking=1&hint=1&hover=1&click=1&heat=0&numbers=1&reveal=1&predict=1";

#[test]
fn every_parameter_is_read_and_written_back() {
    let (link, problems) = Link::read(&format!("https://school.example/maths/?{EVERYTHING}"));
    assert_eq!(problems, [""; 0]);
    assert_eq!(link.query(), EVERYTHING);
    assert_eq!(
        (link.page, link.lesson.seed, link.theme),
        (Page::Lab, Some(Seed(u64::MAX)), Some(Theme::Contrast))
    );
    assert_eq!(
        link.lesson.rules.to_string(),
        "x from −4 to 2, y from 0 to 6; fleet 3, 2; ships never touch; named when hit"
    );
    assert!(link.lesson.name_it && !link.lesson.allow_click && !link.switches[&Switch::Heat]);
}

#[test]
fn a_bad_parameter_is_named_and_the_others_stand() {
    for bad in [
        "seed=-1",
        "opponent=tracker",
        "size=99x2",
        "theme=pink",
        "shot=x",
        "marks=0.0.miss,0.0.hit",
        "hint=2",
        "colour=red",
        "code=hello",
        "back=screen%3Dlab",
        "back=screen%3Dplay%26back%3Dscreen%253Dplay",
    ] {
        let (link, problems) = Link::read(&format!("?screen=play&rules=classic&{bad}"));
        assert_eq!(link, Link::new(Page::Play, Lesson::new(Preset::Classic.rules())), "{bad}");
        let key = bad.split('=').next().unwrap();
        assert!(problems.len() == 1 && problems[0].contains(&format!("“{key}”")), "{problems:?}");
    }
}

#[test]
fn a_code_or_a_seed_leads_straight_to_the_game() {
    let lesson = Lesson { seed: Some(Seed(42)), ..Lesson::new(Preset::Quick.rules()) };
    for address in
        [format!("#code={}", lesson.code()), "Rules=QUICK&seed=42&utm_source=mail".into()]
    {
        assert_eq!(Link::read(&address), (Link::new(Page::Play, lesson), Vec::new()));
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn any_mix_of_parameters_survives_being_written(parts in proptest::sample::subsequence(EVERYTHING.split('&').collect::<Vec<_>>(), 0..30)) {
        let (link, _) = Link::read(&parts.join("&"));
        prop_assert_eq!(Link::read(&link.query()), (link, Vec::new()));
    }
}
