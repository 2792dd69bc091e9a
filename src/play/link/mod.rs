//! The query of an address: a screen, a lesson and a position, as text.

mod query;
#[cfg(test)]
mod tests;
mod values;

use std::collections::BTreeMap;
use std::str::FromStr;

use self::query::Query;
use self::values::{
    flag, keyword, number, read_bots, read_cell, read_marks, read_ships, read_speed, word,
    write_cell, write_mark, write_ship,
};
use super::voyage::Level;
use super::{Caveat, Challenge, Lesson, Switch, Theme, Weapon};
use crate::bots::{BotSpec, Placer};
use crate::rules::{Cell, Placement, Preset, RuleOptions, Shot};
use crate::words::{Language, say};

/// A screen that a link can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Page {
    Menu,
    Play,
    Replay,
    Odds,
    Lab,
    Lesson,
    Tour,
    Help,
    Voyage,
    FreePlay,
    Teach,
    /// Placing a fleet for bots to race on.
    Place,
    Practice,
    Class,
}

const PAGES: [(Page, &str); 14] = [
    (Page::Menu, "menu"),
    (Page::Play, "play"),
    (Page::Replay, "replay"),
    (Page::Odds, "odds"),
    (Page::Lab, "lab"),
    (Page::Lesson, "lesson"),
    (Page::Tour, "tour"),
    (Page::Help, "help"),
    (Page::Voyage, "voyage"),
    (Page::FreePlay, "free-play"),
    (Page::Teach, "teach"),
    (Page::Place, "place"),
    (Page::Practice, "practice"),
    (Page::Class, "class"),
];

const FIRST_MOVES: [(bool, &str); 2] = [(false, "alternate"), (true, "listed")];

/// Everything that an address can carry.
///
/// ```
/// use battleship::play::{Link, Page};
///
/// let (link, problems) = Link::read("?screen=play&rules=quick&seed=many");
/// assert_eq!(link.page, Page::Play);
/// assert!(problems[0].contains("seed"));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The screen to open.
    pub page: Page,
    /// Rules, opponent, seed, exercises and what is allowed.
    pub lesson: Lesson,
    /// The bots of a race or of the lab.
    pub(crate) bots: Vec<BotSpec>,
    /// How many games the lab plays.
    pub(crate) games: Option<u64>,
    /// Whether the lab lets the bot that is listed first open every duel.
    pub(crate) listed_first: bool,
    /// Which of a run's fleets a race is on, from 0.
    pub(crate) game: Option<u64>,
    /// The games of a record that are on show, from 0.
    pub(crate) tracks: Vec<usize>,
    /// How many shots have been fired.
    pub(crate) shot: Option<usize>,
    /// A replay's shots a second.
    pub(crate) speed: Option<f32>,
    /// Whether a replay loops.
    pub(crate) looping: bool,
    /// The cell that is being explained.
    pub(crate) cell: Option<Cell>,
    /// The step of the tour, from 1.
    pub(crate) step: Option<usize>,
    /// The beat of that step, from 1.
    pub(crate) beat: Option<usize>,
    /// Whether a replay shows what comes of racing its bots a thousand times.
    pub(crate) luck: bool,
    /// The tab of a screen, from 1.
    pub(crate) tab: Option<usize>,
    /// The announcements on the odds board.
    pub(crate) marks: Vec<Shot>,
    /// A fleet being placed, legal or not, or the fleet of a race.
    pub(crate) ships: Vec<Placement>,
    /// Whether an explained score has its parity bonus, or is a plain count.
    pub(crate) parity: bool,
    /// A level of the voyage, which brings its own lesson.
    pub(crate) level: Option<Level>,
    /// How the hidden fleets are dealt.
    pub(crate) placer: Placer,
    /// Why the odds of the position are not chances.
    pub(crate) caveat: Option<Caveat>,
    /// Whether two people play on one device.
    pub(crate) two_players: bool,
    /// A friend's fleet and count, which bring their own lesson.
    pub(crate) challenge: Option<Challenge>,
    /// The code of a practice.
    pub(crate) homework: Option<String>,
    /// A game or record in this device's storage, so that a reload finds it.
    pub(crate) saved: Option<String>,
    /// The battle, replay or tour that this was opened from. Its own `back` is always `None`.
    pub(crate) back: Option<Box<Link>>,
    /// The language of the screens.
    pub(crate) language: Option<Language>,
    /// The colour scheme.
    pub(crate) theme: Option<Theme>,
    /// The switches that it sets.
    pub(crate) switches: BTreeMap<Switch, bool>,
}

impl Link {
    /// A link to a screen, and nothing more.
    pub(crate) fn new(page: Page, lesson: Lesson) -> Self {
        Self {
            page,
            lesson,
            bots: Vec::new(),
            games: None,
            listed_first: false,
            game: None,
            tracks: Vec::new(),
            shot: None,
            speed: None,
            looping: false,
            cell: None,
            step: None,
            beat: None,
            luck: false,
            tab: None,
            marks: Vec::new(),
            ships: Vec::new(),
            parity: true,
            level: None,
            placer: Placer::Uniform,
            caveat: None,
            two_players: false,
            challenge: None,
            homework: None,
            saved: None,
            back: None,
            language: None,
            theme: None,
            switches: BTreeMap::new(),
        }
    }

    /// Reads an address or its query. Each bad parameter is named and passed over.
    pub fn read(address: &str) -> (Self, Vec<String>) {
        let mut query = Query::split(address);
        let link = Self::take_from(&mut query);
        let back = query.take("back", |text| {
            let mut query = Query::split(text);
            let back = Self::take_from(&mut query);
            let is_sound = matches!(back.page, Page::Play | Page::Replay | Page::Tour)
                && query.finish().is_empty();
            is_sound.then(|| back.into()).ok_or(say!("link-bad-back"))
        });
        (Self { back, ..link }, query.finish())
    }

    fn take_from(query: &mut Query) -> Self {
        let level = query.take("level", |text| Level::try_from(number::<u8>(text)?));
        let lesson = query.lesson();
        let lesson = level.map_or(lesson, |level| Lesson { seed: lesson.seed, ..level.lesson() });
        let challenge = query.take("challenge", Challenge::from_code);
        let lesson = challenge
            .map_or(lesson, |challenge| Lesson { seed: lesson.seed, ..challenge.lesson() });
        let rules = lesson.rules;
        let page = query.take("screen", |text| keyword(&PAGES, text));
        // With no screen given, a link that fixes the fleet opens the game.
        let page =
            page.unwrap_or(if lesson.seed.is_some() || level.is_some() || challenge.is_some() {
                Page::Play
            } else {
                Page::Menu
            });
        let switches = Switch::ALL.into_iter();
        Self {
            bots: query.take("bots", |text| read_bots(text, &rules)).unwrap_or_default(),
            games: query.take("games", number),
            listed_first: query
                .take("first-move", |text| keyword(&FIRST_MOVES, text))
                .unwrap_or(false),
            game: query.take("game", number),
            tracks: query
                .take("tracks", |text| text.split(',').map(number).collect())
                .unwrap_or_default(),
            shot: query.take("shot", number),
            speed: query.take("speed", read_speed),
            looping: query.take("loop", flag).unwrap_or(false),
            cell: query.take("cell", |text| read_cell(&mut text.splitn(2, '.'))),
            step: query.take("step", number),
            beat: query.take("beat", number),
            luck: query.take("luck", flag).unwrap_or(false),
            tab: query.take("tab", number),
            marks: query.take("marks", |text| read_marks(text, &rules)).unwrap_or_default(),
            ships: query.take("ships", |text| read_ships(text, &rules)).unwrap_or_default(),
            level,
            parity: query.take("parity", flag).unwrap_or(true),
            challenge,
            homework: query.take("homework", String::from_str),
            placer: query.take("placer", Placer::from_str).unwrap_or_default(),
            caveat: query.take("caveat", |text| keyword(&Caveat::ALL, text)),
            two_players: query.take("two-players", flag).unwrap_or(false),
            saved: query.take("saved", String::from_str),
            language: query.take("lang", Language::from_str),
            theme: query.take("theme", |text| keyword(&Theme::ALL, text)),
            switches: switches
                .filter_map(|(switch, key)| Some((switch, query.take(key, flag)?)))
                .collect(),
            ..Self::new(page, lesson)
        }
    }

    /// A link for a friend to answer the challenge.
    pub(crate) fn to_answer(challenge: Challenge) -> Self {
        Self { challenge: Some(challenge), ..Self::new(Page::Play, challenge.lesson()) }
    }

    /// Whether the battle that it leads to is an ordinary one against the lesson's bot.
    pub(crate) fn is_free_play(&self) -> bool {
        self.level.is_none() && !self.two_players && self.challenge.is_none()
    }

    /// The query, without the leading `?`.
    pub fn query(&self) -> String {
        // A level or a challenge implies its lesson, so only the seed is written beside it.
        let is_implied = self.level.is_some() || self.challenge.is_some();
        let mut lesson = if is_implied {
            Lesson { seed: self.lesson.seed, ..Lesson::default() }
        } else {
            self.lesson
        };
        let Lesson { rules, .. } = lesson;
        let list = |items: Vec<String>| (!items.is_empty()).then(|| items.join(","));
        let mut plain = Lesson::new(rules);
        let mut pairs = vec![("screen", word(&PAGES, self.page))];
        let rules_are_implied =
            is_implied || (self.homework.is_some() && rules == Lesson::default().rules);
        match Preset::of(&rules) {
            Some(preset) => {
                pairs.push(("rules", (!rules_are_implied).then(|| preset.keyword().into())))
            }
            None => {
                pairs.extend(rule_fields(&mut rules.into()).map(|(key, value)| (key, value.take())))
            }
        }
        pairs.extend([
            ("opponent", (lesson.opponent != plain.opponent).then(|| lesson.opponent.to_string())),
            ("aim", lesson.weapon.and_then(|weapon| word(&Weapon::ALL, weapon))),
            ("seed", self.lesson.seed.map(String::from)),
            ("bots", list(self.bots.iter().map(BotSpec::to_string).collect())),
            ("games", self.games.map(|games| games.to_string())),
            ("first-move", word(&FIRST_MOVES, true).filter(|_| self.listed_first)),
            ("game", self.game.map(|game| game.to_string())),
            ("tracks", list(self.tracks.iter().map(usize::to_string).collect())),
            ("shot", self.shot.map(|shot| shot.to_string())),
            ("speed", self.speed.map(|speed| speed.to_string())),
            ("loop", self.looping.then(|| "1".into())),
            ("cell", self.cell.map(write_cell)),
            ("step", self.step.map(|step| step.to_string())),
            ("beat", self.beat.map(|beat| beat.to_string())),
            ("luck", self.luck.then(|| "1".into())),
            ("tab", self.tab.map(|tab| tab.to_string())),
            ("marks", list(self.marks.iter().map(write_mark).collect())),
            ("ships", list(self.ships.iter().map(write_ship).collect())),
            ("parity", (!self.parity).then(|| "0".into())),
            ("challenge", self.challenge.map(|challenge| challenge.code())),
            ("homework", self.homework.clone()),
            ("placer", (self.placer != Placer::Uniform).then(|| self.placer.to_string())),
            ("caveat", self.caveat.and_then(|caveat| word(&Caveat::ALL, caveat))),
            ("level", self.level.map(|level| level.number().to_string())),
            ("two-players", self.two_players.then(|| "1".into())),
            ("saved", self.saved.clone()),
            ("back", self.back.as_deref().map(Self::query)),
            ("lang", self.language.map(|language| language.tag().into())),
            ("theme", self.theme.and_then(|theme| word(&Theme::ALL, theme))),
        ]);
        let digit = |on: bool| u8::from(on).to_string();
        for ((key, on), (_, usual)) in
            lesson_flags(&mut lesson).into_iter().zip(lesson_flags(&mut plain))
        {
            pairs.push((key, (on != usual).then(|| digit(*on))));
        }
        pairs.extend(
            Switch::ALL.map(|(switch, key)| (key, self.switches.get(&switch).copied().map(digit))),
        );
        let pairs = pairs.into_iter().filter_map(|(key, value)| Some((key, value?)));
        let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
        // Commas and colons are legal in a query, and leaving them keeps the link easy to edit.
        query.replace("%2C", ",").replace("%3A", ":")
    }
}

fn rule_fields(options: &mut RuleOptions) -> [(&'static str, &mut Option<String>); 6] {
    [
        ("size", &mut options.size),
        ("x", &mut options.x),
        ("y", &mut options.y),
        ("fleet", &mut options.fleet),
        ("contact", &mut options.contact),
        ("name-ships", &mut options.name_ships),
    ]
}

fn lesson_flags(lesson: &mut Lesson) -> [(&'static str, &mut bool); 6] {
    [
        ("again", &mut lesson.again_on_hit),
        ("name-it", &mut lesson.name_it),
        ("plot-it", &mut lesson.plot_it),
        ("allow-hints", &mut lesson.allow_hints),
        ("allow-hover", &mut lesson.allow_hover),
        ("allow-click", &mut lesson.allow_click),
    ]
}
