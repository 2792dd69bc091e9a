//! A battle between two seats: whose turn it is, and the coordinates exercises along the way.

mod aiming;
mod apply;
mod moves;
mod seats;
#[cfg(test)]
mod tests;
mod turns;

use std::cmp::Ordering;

pub use self::aiming::Aim;
pub use self::moves::{BattleEvent, Move, Refusal};
pub use self::seats::{Player, Rival, Seat};
use self::turns::Volley;
use super::voyage::{Asked, Clues, Level, Sonar};
use super::{Caveat, Lesson, PLACED_BY_PERSON, Setup, Switch};
use crate::bots::{Decision, Placer};
use crate::record::{Game, Record};
use crate::rules::{Cell, Fleet, Seed};
use crate::tasks::{Task, Weapon};
use crate::words::Noun;

/// What the battle is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A person to mark a point, which sets a task.
    Aim,
    /// A person's shot.
    Fire,
    /// A bot's shot.
    OpponentToFire,
    /// A person to plot the shot that a bot has called.
    Plot(Cell),
    /// A person who has seen their shot land to pass the device on.
    Pass,
    /// The next person to uncover the boards.
    Covered,
    /// Nothing, since the battle has ended.
    Over,
}

/// Two games whose attackers take turns, one for each seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    lesson: Lesson,
    seed: Seed,
    rival: Rival,
    games: [Game; 2],
    volleys: Vec<Volley>,
    aim: Option<Aim>,
    /// What the sonar has been asked.
    asked: Vec<Asked>,
    /// The task that fired a person's latest volley. It is not saved.
    last_task: Option<Task>,
    /// How many shots of each seat [`Battle::before_landing`] has taken out.
    in_air: [usize; 2],
    /// The shot that a bot has called out, and that lands once it has been plotted.
    called: Option<Decision>,
    /// [`Phase::Pass`] or [`Phase::Covered`], between two people's turns.
    handover: Option<Phase>,
    /// Identifies this battle in a class report. It is set when a pupil gives their name.
    hand_in_id: Option<Seed>,
}

impl Battle {
    /// Each seat defends its fleet of the pair. `seed` is for the bot's choices.
    pub fn new(setup: &Setup, seed: Seed, [first, second]: [Fleet; 2]) -> Self {
        let Setup { lesson, rival, placer } = setup;
        let [one, other]: [String; 2] = match rival {
            Rival::Person => ["Player 1".into(), "Player 2".into()],
            Rival::Challenge(_) => ["You".into(), "Your friend".into()],
            Rival::Program(name) => ["You".into(), name.clone()],
            Rival::Bot | Rival::Voyage(_) => ["You".into(), lesson.opponent.to_string()],
        };
        let mut games = [Game::new(one, &second), Game::new(other, &first)];
        placer.mark(&mut games[0]);
        Self::assemble(lesson, seed, rival.clone(), games)
    }

    /// Continues from a [`Battle::full_record`], the lengths of the first seat's volleys and the
    /// sonar's questions. Gives `None` if no such battle could have written them.
    pub fn resume(
        lesson: &Lesson,
        rival: Rival,
        record: Record,
        volleys: &[usize],
        asked: Vec<Asked>,
    ) -> Option<Self> {
        let games = <[Game; 2]>::try_from(record.games).ok()?;
        let playable = record.rules == lesson.rules && lesson.opponent.check(&lesson.rules).is_ok();
        let mut battle = Self { asked, ..Self::assemble(lesson, record.seed?, rival, games) };
        (playable && battle.replay_turns(volleys)).then_some(battle)
    }

    fn assemble(lesson: &Lesson, seed: Seed, rival: Rival, games: [Game; 2]) -> Self {
        let mut lesson = Lesson { rules: *games[0].fleet().rules(), ..*lesson };
        // Only a bot calls its shots, and only a bot can answer a volley in kind.
        lesson.plot_it &= rival.player() == Some(Player::Bot);
        lesson.weapon.take_if(|_| rival == Rival::Person);
        Self {
            lesson: lesson.playable(),
            seed,
            handover: (rival == Rival::Person).then_some(Phase::Covered),
            rival,
            games,
            volleys: Vec::new(),
            aim: None,
            asked: Vec::new(),
            last_task: None,
            in_air: [0, 0],
            called: None,
            hand_in_id: None,
        }
    }

    /// Both games, the first seat's first.
    pub fn full_record(&self) -> Record {
        Record { rules: self.lesson.rules, seed: Some(self.seed), games: self.games.to_vec() }
    }

    /// The games that are played on this device. A challenge has only the first seat's.
    pub fn record(&self) -> Record {
        let seats = Seat::BOTH.into_iter().filter(|&seat| self.player(seat).is_some());
        let games = seats.map(|seat| self.recorded_game(seat)).collect();
        Record { rules: self.lesson.rules, seed: Some(self.seed), games }
    }

    /// The seat's attack, with a note of whatever the odds cannot know about it.
    pub fn recorded_game(&self, seat: Seat) -> Game {
        let mut game = self.game(seat).clone();
        match self.caveat(seat) {
            Some(Caveat::PlacedByPerson) => game.placer = Some(PLACED_BY_PERSON.into()),
            Some(Caveat::Clues) => game.had_clues = true,
            // The placer has noted that already.
            Some(Caveat::Hiding) | None => {}
        }
        game
    }

    /// Why the odds of the seat's attack are not chances, if they are not.
    pub fn caveat(&self, attacker: Seat) -> Option<Caveat> {
        match (attacker, &self.rival) {
            // A friend may have sent their own fleet.
            (Seat::Second, _) | (_, Rival::Person | Rival::Challenge(_)) => {
                Some(Caveat::PlacedByPerson)
            }
            (Seat::First, Rival::Voyage(_)) => Some(Caveat::Clues),
            (Seat::First, _) if self.is_foggy() => Some(Caveat::Clues),
            (Seat::First, Rival::Bot | Rival::Program(_)) => Caveat::of(self.game(attacker)),
        }
    }

    /// The same battle without the bot's heatmaps, which are most of a save. The bot can work them
    /// out again, and does not need them to play on.
    pub fn without_maps(&self) -> Self {
        Self { games: self.games.each_ref().map(Game::without_maps), ..self.clone() }
    }

    /// The battle as the player may know it while each seat has that many shots in the air.
    pub fn before_landing(&self, in_air: [usize; 2]) -> Self {
        let mut told = self.clone();
        if in_air != [0, 0] {
            told.games = Seat::BOTH.map(|seat| self.game(seat).without_last(in_air[seat.index()]));
            let landed = told.games.each_ref().map(|game| game.shots().len());
            let has_landed = |volley: &&Volley| volley.end <= landed[volley.seat.index()];
            told.volleys = self.volleys.iter().take_while(has_landed).copied().collect();
            told.in_air = in_air;
            told.handover = self.handover.filter(|&phase| phase == Phase::Covered);
        }
        told
    }

    /// The terms of this battle. They have a seed only if somebody chose one.
    pub fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    /// The setup for another battle on the same terms.
    pub fn setup(&self) -> Setup {
        Setup { lesson: self.lesson, rival: self.rival.clone(), placer: Placer::of(&self.games[0]) }
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn rival(&self) -> &Rival {
        &self.rival
    }

    /// The level of the voyage that it is, if it is one.
    pub fn level(&self) -> Option<Level> {
        self.rival.level()
    }

    /// Whether a miss tells how far off the nearest ship is.
    pub fn is_foggy(&self) -> bool {
        self.lesson.weapon == Some(Weapon::Range)
    }

    /// The moves that are left of a puzzle.
    pub fn moves_left(&self) -> Option<usize> {
        Some(self.level()?.puzzle()?.moves.saturating_sub(self.volleys.len()))
    }

    /// The voyage's battles have a sonar, and its puzzles do not.
    pub fn sonar(&self) -> Option<Sonar> {
        let has_one = self.level()?.puzzle().is_none();
        has_one.then(|| Sonar::of(&self.games[0].attempts, self.asked.len()))
    }

    /// Whether the sonar is waiting for a question.
    pub fn can_ask(&self) -> bool {
        self.phase() == Phase::Aim && self.sonar().is_some_and(|sonar| sonar.questions > 0)
    }

    /// The name of the ship that the sonar's next reply will describe, if any ship is afloat.
    pub fn get_sonar_target(&self) -> Option<Noun> {
        Some(self.lesson.rules.noun(self.clues().get_sonar_target(&self.games[0])?))
    }

    pub fn asked(&self) -> &[Asked] {
        &self.asked
    }

    /// What the first seat has been told of where a ship lies. A run of misses earns no clue where the
    /// way to aim finds ships quickly by itself.
    pub fn clues(&self) -> Clues {
        let finds_quickly = self.is_foggy() || self.rival_shots_a_turn() > 1;
        let rewards_misses = self.sonar().is_some() && !finds_quickly;
        Clues::with_sonar(&self.games[0], &self.asked, rewards_misses)
    }

    /// Who takes the seat's turns, if it has any.
    pub fn player(&self, seat: Seat) -> Option<Player> {
        if seat == Seat::First { Some(Player::Person) } else { self.rival.player() }
    }

    /// The name that the first seat has given, and the number that its hand-ins go by.
    pub fn pupil(&self) -> Option<(&str, Seed)> {
        Some((&self.games[0].player, self.hand_in_id?))
    }

    pub fn sign(&mut self, name: &str, id: Seed) {
        self.games[0].player = name.to_owned();
        self.hand_in_id = Some(id);
    }

    /// Whether a teacher has set the battle, and only one person answers its exercises.
    pub fn can_hand_in(&self) -> bool {
        self.lesson.is_handed_in() && self.is_you(Seat::First)
    }

    /// Whether the seat belongs to the only person playing, whom the game calls "you".
    pub fn is_you(&self, seat: Seat) -> bool {
        seat == Seat::First && self.rival != Rival::Person
    }

    /// The seat's attack on the other's fleet.
    pub fn game(&self, seat: Seat) -> &Game {
        &self.games[seat.index()]
    }

    /// The seat of the person who is looking at the screen.
    pub fn viewer(&self) -> Seat {
        if self.player(Seat::Second) != Some(Player::Person) {
            return Seat::First;
        }
        match self.phase() {
            Phase::Pass | Phase::Over => self.last_to_fire(),
            _ => self.turn(),
        }
    }

    /// The viewer's attack.
    pub fn yours(&self) -> &Game {
        self.game(self.viewer())
    }

    /// The attack on the viewer's fleet.
    pub fn theirs(&self) -> &Game {
        self.game(self.viewer().other())
    }

    pub fn phase(&self) -> Phase {
        if self.is_over() {
            return Phase::Over;
        }
        if let Some(handover) = self.handover {
            return handover;
        }
        if self.player(self.turn()) == Some(Player::Bot) {
            return self
                .called
                .as_ref()
                .map_or(Phase::OpponentToFire, |called| Phase::Plot(called.cell));
        }
        if self.lesson.name_it && self.aim.is_none() { Phase::Aim } else { Phase::Fire }
    }

    pub fn is_over(&self) -> bool {
        self.games.iter().any(Game::is_finished) || self.moves_left() == Some(0)
    }

    /// The seat that won. There is none while the battle goes on, if a challenge ends level, or if a
    /// puzzle is not solved.
    pub fn winner(&self) -> Option<Seat> {
        let finisher = Seat::BOTH.into_iter().find(|&seat| self.game(seat).is_finished())?;
        let Rival::Challenge(count) = self.rival else { return Some(finisher) };
        let shots = self.game(finisher).shots().len();
        match shots.cmp(&count.into()) {
            Ordering::Less => Some(Seat::First),
            Ordering::Equal => None,
            Ordering::Greater => Some(Seat::Second),
        }
    }

    /// Whether the viewer may use that aid now.
    pub fn allows(&self, aid: Switch) -> bool {
        let Lesson { rules, name_it, allow_hints, allow_hover, allow_click, .. } = self.lesson;
        let on_points = rules.grid().has_points();
        let allow_hints = allow_hints && !self.is_over();
        match aid {
            Switch::Hint => allow_hints,
            Switch::Thinking => allow_hints && self.player(Seat::Second) == Some(Player::Bot),
            Switch::Hover => on_points && allow_hover,
            Switch::Click => on_points && allow_click && !name_it,
            _ => true,
        }
    }

    /// Whether choosing a cell of the enemy's board fires at it, given the player's own switch.
    pub fn click_fires(&self, click_to_fire: bool) -> bool {
        !self.lesson.rules.grid().has_points() || click_to_fire && self.allows(Switch::Click)
    }
}
