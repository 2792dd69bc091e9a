//! Numbers and names as they are written on screen.

use crate::bots::BotSpec;
use crate::rules::{NationalFleet, Preset, Rules, Seed};
use crate::words::say;

/// The title of a bot or a seat that a file or a record names; any other label is shown as it is.
pub fn player_title(label: &str) -> String {
    let label: String = label
        .chars()
        .take(60)
        .map(|letter| if letter.is_control() { ' ' } else { letter })
        .collect();
    match label.as_str() {
        // What a battle's record calls its people.
        "You" => say!("player-you").into(),
        "Your friend" => say!("player-friend").into(),
        "Player 1" => say!("player-numbered", number = 1),
        "Player 2" => say!("player-numbered", number = 2),
        _ => label.parse::<BotSpec>().map_or(label, |bot| bot.title()),
    }
}

/// What a picture or a chart is about: "Study rules · seed 4".
pub fn terms(rules: &Rules, seed: Option<Seed>) -> String {
    let rules = rules_title(rules).map_or_else(|| rules.to_string(), String::from);
    let seed = seed.map(|seed| say!("rules-seed", seed = seed.to_string()));
    seed.into_iter().fold(rules, |rules, seed| format!("{rules} · {seed}"))
}

/// The name of a preset or of a national fleet.
pub fn board_name(rules: &Rules) -> Option<String> {
    let preset = Preset::of(rules).map(|preset| match preset {
        Preset::Cartesian => say!("rules-name-cartesian"),
        Preset::Quadrant => say!("rules-name-quadrant"),
        Preset::Quick => say!("rules-name-quick"),
        Preset::Classic => say!("rules-name-classic"),
        Preset::Study => say!("rules-name-study"),
    });
    preset.or_else(|| NationalFleet::of(rules).map(NationalFleet::title)).map(String::from)
}

/// The same as a heading: "Study rules".
pub fn rules_title(rules: &Rules) -> Option<&'static str> {
    let national = || {
        NationalFleet::of(rules).map(|fleet| match fleet {
            NationalFleet::German => say!("rules-title-german"),
            NationalFleet::Russian => say!("rules-title-russian"),
        })
    };
    let preset = Preset::of(rules).map(|preset| match preset {
        Preset::Cartesian => say!("rules-title-cartesian"),
        Preset::Quadrant => say!("rules-title-quadrant"),
        Preset::Quick => say!("rules-title-quick"),
        Preset::Classic => say!("rules-title-classic"),
        Preset::Study => say!("rules-title-study"),
    });
    preset.or_else(national)
}
