//! A program as a player: it is kept in step with the game, and its answers are checked.

use super::error::{ProgramError, ProgramFault};
use super::process::{Process, plain_command};
use super::protocol;
use super::spec::ProgramSpec;
use super::workspace::Workspace;
use crate::bots::Decision;
use crate::record::{Game, Thinking};
use crate::rules::{Fleet, Observation, Seed, Shot};

/// A program that plays game after game. It never sees a fleet.
///
/// Its process starts with the first shot, and again after a fault or an abandoned game. Dropping
/// this ends the process, which may take a second if the program ignores the end of its input.
pub(crate) struct Program {
    spec: ProgramSpec,
    /// How many games it has been in.
    games: u64,
    session: Option<Session>,
    /// Without one, it runs in the user's folder and environment.
    workspace: Option<Workspace>,
}

/// A process, and what it knows.
struct Session {
    process: Process,
    /// Which of the program's games this is, from 1.
    game: u64,
    seed: Seed,
    /// The game as far as it has been announced.
    told: Observation,
    /// Its answer to that position, whose result it is waiting for.
    answer: Option<Decision>,
    /// Lines that go out with the next `turn`, so that the program is woken once a shot.
    unsent: String,
}

impl Program {
    /// A program that has not been started yet.
    pub fn new(spec: ProgramSpec) -> Self {
        Self { spec, games: 0, session: None, workspace: None }
    }

    /// A program that will run in the workspace.
    pub fn in_workspace(spec: ProgramSpec, workspace: Workspace) -> Self {
        Self { spec, games: 0, session: None, workspace: Some(workspace) }
    }

    /// Ends the program, and fails if it has exceeded its workspace's disk quota at any time.
    pub fn close_and_check_disk_usage(&mut self) -> Result<(), ProgramFault> {
        self.close();
        self.workspace.iter().try_for_each(Workspace::check_disk_usage)
    }

    /// Ends the program, and gives what it printed as errors in its workspace.
    pub fn into_error_output(mut self) -> String {
        self.close();
        self.workspace.take().map(Workspace::into_error_output).unwrap_or_default()
    }

    /// Its name and command.
    pub fn spec(&self) -> &ProgramSpec {
        &self.spec
    }

    /// The program's next shot. `seed` is that of the whole game, the same for each of its shots.
    ///
    /// Given a position that it was not following, such as a resumed game, the program plays that
    /// game from the start, and must fire the same shots again.
    pub fn decide(&mut self, seen: &Observation, seed: Seed) -> Result<Decision, ProgramError> {
        if seen.is_finished() {
            return Err(self.error(seen.shots().len(), ProgramFault::GameOver));
        }
        let mut session = self.session_for(seen, seed)?;
        let caught_up = session.catch_up(seen).and_then(|()| session.ask());
        let decision = caught_up.map_err(|fault| self.error(session.told.shots().len(), fault))?;
        self.session = Some(session);
        Ok(decision)
    }

    /// Plays a whole game, keeping any heat that the program gives.
    pub fn play(&mut self, fleet: &Fleet, seed: Seed) -> Result<Game, ProgramError> {
        let mut game = Game::new(self.spec.name(), fleet);
        self.finish(&mut game, seed)?;
        Ok(game)
    }

    /// Plays a game that has no shots yet. After a fault, it holds the shots up to that.
    pub fn finish(&mut self, game: &mut Game, seed: Seed) -> Result<(), ProgramError> {
        let mut session = self.session_for(game.seen(), seed)?;
        while !game.is_finished() {
            let answer = session.ask().map_err(|fault| self.error(game.shots().len(), fault));
            let Decision { cell, thinking } = answer?;
            session.announce(game.fire(cell, thinking).expect("the answer has been checked"));
        }
        self.session = Some(session);
        Ok(())
    }

    /// Takes the session out, at or before the position `seen`. A fault drops it, and so kills it.
    fn session_for(&mut self, seen: &Observation, seed: Seed) -> Result<Session, ProgramError> {
        let (process, unsent) = match self.session.take() {
            Some(session) if session.leads_to(seen, seed) => return Ok(session),
            Some(session) if session.told.is_finished() => (Ok(session.process), session.unsent),
            // Mid-game, a program may expect a result and misread the start of another game.
            _ => (self.start(), String::new()),
        };
        self.games += 1;
        let process = process.map_err(|fault| self.error(seen.shots().len(), fault))?;
        let told = Observation::new(seen.rules());
        let unsent = unsent + &protocol::game(seen.rules(), seed);
        Ok(Session { process, game: self.games, seed, told, answer: None, unsent })
    }

    fn start(&self) -> Result<Process, ProgramFault> {
        let words = self.spec.command();
        let process = match &self.workspace {
            Some(workspace) => workspace.start_process(words, self.spec.limits),
            None => Process::start(plain_command(words), self.spec.limits, None),
        };
        process.map_err(|cause| ProgramFault::cannot_start(&words[0], &cause))
    }

    fn close(&mut self) {
        if let Some(Session { process, unsent, .. }) = self.session.take() {
            process.close(&unsent);
        }
    }

    fn error(&self, fired: usize, fault: ProgramFault) -> ProgramError {
        ProgramError { bot: self.spec.name().into(), game: self.games, shot: fired + 1, fault }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.close();
    }
}

impl Session {
    /// Whether `seen` is this same game, now or later.
    fn leads_to(&self, seen: &Observation, seed: Seed) -> bool {
        (self.seed, self.told.rules()) == (seed, seen.rules())
            && seen.shots().starts_with(self.told.shots())
    }

    /// Takes the program through the shots that it has not been told of. A result names no cell,
    /// so each shot must be the program's own.
    fn catch_up(&mut self, seen: &Observation) -> Result<(), ProgramFault> {
        for &shot in &seen.shots()[self.told.shots().len()..] {
            if self.ask()?.cell != shot.cell {
                return Err(ProgramFault::Diverged);
            }
            self.announce(shot);
        }
        Ok(())
    }

    /// The program's shot in this position. It is asked only once.
    fn ask(&mut self) -> Result<Decision, ProgramFault> {
        if let Some(answer) = &self.answer {
            return Ok(answer.clone());
        }
        self.process.ask(&(std::mem::take(&mut self.unsent) + protocol::TURN))?;
        let mut line = self.process.line(self.game)?;
        let heat = protocol::heat(&line, self.told.rules().grid())?;
        if heat.is_some() {
            line = self.process.line(self.game)?;
        }
        let cell = protocol::shot(&line, &self.told)?;
        Ok(self.answer.insert(Decision { cell, thinking: Thinking { mode: None, heat } }).clone())
    }

    fn announce(&mut self, shot: Shot) {
        self.told.push(shot).expect("the shot was legal in this very position");
        self.unsent += &protocol::result(&shot);
        self.answer = None;
    }
}
