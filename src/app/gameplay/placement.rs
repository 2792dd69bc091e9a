//! What a fleet is being placed for, and what starts once it is ready.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::battle::OpenBattle;
use super::placement_drag::{Edit, PlacedFleet, SpawnFleet};
use super::pupil::{AskName, PupilName};
use super::race::Race;
use super::voyage::find_unfinished_level;
use super::watch::Watch;
use crate::app::board::Focused;
use crate::app::frame::{Go, Screen, Step};
use crate::app::platform::Platform;
use crate::app::services::links::Visit;
use crate::app::services::notices::Notice;
use crate::app::services::status::Speech;
use crate::app::services::storage::Store;
use crate::app::ui::input::KeyAction;
use crate::bots::BotSpec;
use crate::play::{Battle, Lesson, Link, Page, Rival, Setup};
use crate::rules::{Fleet, Placement, Rules, Seed};
use crate::words::say;

/// Where the first of two players' fleets is stored while the second is placed.
const FIRST_FLEET: &str = "first-fleet";
/// Where the ships that one of two players is placing are stored, for a reload. In the address they
/// would stay in the browser's history, where the other player could find them.
const SECRET_SHIPS: &str = "secret-ships";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct SecretShips {
    is_second_player: bool,
    layout: Vec<Placement>,
}

pub fn plugin(app: &mut App) {
    app.add_message::<PlacementIntent>();
    app.add_observer(visit).add_observer(open).add_observer(begin).add_observer(start);
    let systems = (
        start_on_enter.in_set(Step::Input),
        apply.in_set(Step::Apply),
        store_secret_ships.in_set(Step::Publish),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Placement)));
}

/// Opens the placement screen, and says what the fleet is for.
#[derive(Event, Clone, PartialEq)]
pub enum OpenPlacement {
    Battle(Setup),
    Race(Rules, Vec<BotSpec>),
}

/// Starts a new session. `ships` is empty, unless a link says where they were left.
#[derive(Event)]
struct BeginSession {
    purpose: OpenPlacement,
    ships: Vec<Placement>,
    first_fleet: Option<Fleet>,
}

/// One player's turn at the placement screen. The ships themselves are entities.
#[derive(Resource)]
pub struct PlacementSession {
    pub purpose: OpenPlacement,
    pub seed: Seed,
    /// The first player's fleet, while the second places theirs.
    pub first_fleet: Option<Fleet>,
    /// What the first layout is drawn from.
    layout_seed: Seed,
    /// Whether the device is being passed to the second player.
    pub is_covered: bool,
    is_finished: bool,
}

#[derive(Message, Clone, Copy)]
pub enum PlacementIntent {
    Randomize,
    Reset,
    Uncover,
    Start,
}

/// The player has pressed Start on this legal fleet.
#[derive(Event)]
struct FleetPlaced(Fleet);

impl PlacementSession {
    fn rules(&self) -> Rules {
        match &self.purpose {
            OpenPlacement::Battle(setup) => setup.lesson.rules,
            OpenPlacement::Race(rules, _) => *rules,
        }
    }

    /// The battle that follows, unless the fleet is for a race.
    pub fn setup(&self) -> Option<&Setup> {
        match &self.purpose {
            OpenPlacement::Battle(setup) => Some(setup),
            OpenPlacement::Race(..) => None,
        }
    }

    pub fn is_for_two_players(&self) -> bool {
        self.setup().is_some_and(|setup| setup.rival == Rival::Person)
    }

    fn first_layout(&self) -> Vec<Placement> {
        Fleet::random(&self.rules(), &mut self.layout_seed.rng()).layout().to_vec()
    }

    /// The link that leads back here, with the ships where they are unless those are secret.
    pub fn link(&self, ships: Vec<Placement>) -> Link {
        let mut link = match &self.purpose {
            OpenPlacement::Battle(setup) => setup.link(),
            OpenPlacement::Race(rules, bots) => {
                Link { bots: bots.clone(), ..Link::new(Page::Place, Lesson::new(*rules)) }
            }
        };
        link.step = self.first_fleet.map(|_| 2);
        if !self.is_for_two_players() {
            link.ships = ships;
        }
        link
    }
}

fn visit(
    link: On<Visit>,
    mut commands: Commands,
    mut store: ResMut<Store>,
    name: Res<PupilName>,
    platform: Res<Platform>,
) {
    let purpose = match link.page {
        Page::Play => {
            if let Some(game) = link.saved.as_deref().and_then(|key| store.game(key)) {
                return commands.trigger(OpenBattle::resumed(game));
            }
            if let Some(challenge) = link.challenge {
                return commands.trigger(OpenBattle::new(challenge.battle(platform.fresh_seed())));
            }
            let setup = Setup::of_link(&link);
            if let Some(game) = find_unfinished_level(&setup, &name, &mut store) {
                return commands.trigger(OpenBattle::resumed(game));
            }
            if setup.rival == Rival::Bot && setup.lesson.is_handed_in() {
                commands.trigger(AskName);
            }
            OpenPlacement::Battle(setup)
        }
        Page::Place if link.bots.is_empty() => {
            OpenPlacement::Race(link.lesson.rules, vec![link.lesson.opponent])
        }
        Page::Place => OpenPlacement::Race(link.lesson.rules, link.bots.clone()),
        _ => return,
    };
    let mut first_fleet = None;
    if link.two_players && link.step == Some(2) {
        first_fleet =
            store.value(FIRST_FLEET).filter(|fleet: &Fleet| *fleet.rules() == link.lesson.rules);
    }
    let mut ships = link.ships.clone();
    if link.two_players
        && let Some(secret) = store.value::<SecretShips>(SECRET_SHIPS)
        && secret.is_second_player == first_fleet.is_some()
    {
        ships = secret.layout;
    }
    commands.trigger(BeginSession { purpose, ships, first_fleet });
}

/// Goes back to a level that was left half played, or to a fleet that was left half placed.
/// Otherwise it begins a new session. Two players always begin with the first, because they may be
/// another pair.
fn open(
    opened: On<OpenPlacement>,
    mut commands: Commands,
    session: Option<Res<PlacementSession>>,
    name: Res<PupilName>,
    mut store: ResMut<Store>,
) {
    let purpose = opened.event();
    if let OpenPlacement::Battle(setup) = purpose
        && let Some(game) = find_unfinished_level(setup, &name, &mut store)
    {
        return commands.trigger(OpenBattle::resumed(game));
    }
    if let Some(session) = session
        && !session.is_finished
        && session.purpose == *purpose
        && !session.is_for_two_players()
    {
        return commands.trigger(Go(Screen::Placement));
    }
    commands.trigger(BeginSession {
        purpose: purpose.clone(),
        ships: Vec::new(),
        first_fleet: None,
    });
}

fn begin(begin: On<BeginSession>, mut commands: Commands, platform: Res<Platform>) {
    let seed = match &begin.purpose {
        OpenPlacement::Battle(setup) => setup.lesson.seed,
        OpenPlacement::Race(..) => None,
    };
    let seed = seed.unwrap_or_else(|| platform.fresh_seed());
    if let OpenPlacement::Battle(setup) = &begin.purpose
        && setup.rival.player().is_none()
    {
        // Nobody fires back in a puzzle, so there is no fleet to place.
        return commands.trigger(OpenBattle::new(Battle::new(setup, seed, [setup.deal(seed); 2])));
    }
    let mut session = PlacementSession {
        purpose: begin.purpose.clone(),
        seed,
        first_fleet: begin.first_fleet,
        // The first layout comes from the seed too, so that a seed repeats the whole game.
        layout_seed: seed.fleet(u64::MAX),
        is_covered: begin.first_fleet.is_some(),
        is_finished: false,
    };
    if session.is_for_two_players() {
        // Otherwise the same link would show each player the fleet that the other started from.
        session.layout_seed = Seed(platform.entropy());
    }
    let rules = session.rules();
    let lengths = begin.ships.iter().map(|ship| ship.length);
    let is_this_fleet = lengths.eq(rules.lengths().iter().copied());
    let layout = if is_this_fleet { begin.ships.clone() } else { session.first_layout() };
    commands.insert_resource(session);
    commands.trigger(SpawnFleet { rules, layout });
    commands.trigger(Go(Screen::Placement));
}

fn start_on_enter(
    mut intents: MessageWriter<PlacementIntent>,
    mut keys: MessageReader<KeyAction>,
    focused_boards: Query<(), With<Focused>>,
    session: Res<PlacementSession>,
) {
    for &key in keys.read() {
        if key == KeyAction::Enter && !focused_boards.is_empty() && !session.is_covered {
            intents.write(PlacementIntent::Start);
        }
    }
}

fn apply(
    mut commands: Commands,
    mut intents: MessageReader<PlacementIntent>,
    mut session: ResMut<PlacementSession>,
    fleet: PlacedFleet,
    platform: Res<Platform>,
    mut speech: ResMut<Speech>,
) {
    let Some(&intent) = intents.read().last() else { return };
    match intent {
        PlacementIntent::Randomize => {
            let random = Fleet::random(fleet.rules(), &mut Seed(platform.entropy()).rng());
            commands.trigger(Edit::LayOut(random.layout().to_vec()));
            speech.answer(say!("reader-rearranged").into());
        }
        PlacementIntent::Reset => {
            commands.trigger(Edit::LayOut(session.first_layout()));
            speech.answer(say!("reader-rearranged").into());
        }
        PlacementIntent::Uncover => session.is_covered = false,
        PlacementIntent::Start => match fleet.legal() {
            Some(fleet) => commands.trigger(FleetPlaced(fleet)),
            None => commands.trigger(Notice::refusal(say!("placement-refused"))),
        },
    }
}

/// Starts the race, the second player's placement, or the battle.
fn start(
    placed: On<FleetPlaced>,
    mut commands: Commands,
    mut session: ResMut<PlacementSession>,
    mut store: ResMut<Store>,
    platform: Res<Platform>,
    name: Res<PupilName>,
) {
    let FleetPlaced(fleet) = *placed;
    session.is_finished = true;
    if session.is_for_two_players() {
        store.remove(SECRET_SHIPS);
    }
    let setup = match &session.purpose {
        OpenPlacement::Battle(setup) => setup,
        OpenPlacement::Race(_, bots) => {
            return commands.trigger(Watch::Race(Race::on(fleet, bots.clone(), session.seed)));
        }
    };
    let fleets = if let Some(first_fleet) = session.first_fleet {
        store.remove(FIRST_FLEET);
        [first_fleet, fleet]
    } else if session.is_for_two_players() {
        store.save_value(FIRST_FLEET, &fleet);
        let purpose = session.purpose.clone();
        return commands.trigger(BeginSession {
            purpose,
            ships: Vec::new(),
            first_fleet: Some(fleet),
        });
    } else {
        [fleet, setup.deal(session.seed)]
    };
    let mut battle = Battle::new(setup, session.seed, fleets);
    if battle.can_hand_in() && !name.0.is_empty() {
        battle.sign(&name.0, Seed(platform.entropy()));
    }
    commands.trigger(OpenBattle::new(battle));
}

fn store_secret_ships(
    session: Res<PlacementSession>,
    fleet: PlacedFleet,
    mut store: ResMut<Store>,
    mut stored: Local<SecretShips>,
) {
    if !session.is_for_two_players() || session.is_finished {
        return;
    }
    let ships =
        SecretShips { is_second_player: session.first_fleet.is_some(), layout: fleet.layout() };
    if ships != *stored {
        store.save_value(SECRET_SHIPS, &ships);
        *stored = ships;
    }
}
