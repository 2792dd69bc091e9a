//! A race that has yet to be played.

use crate::app::platform::jobs::{Answer, Job};
use crate::app::services::workers::Workers;
use crate::bots::{BotSpec, Placer};
use crate::play::{Lesson, Link, PLACED_BY_PERSON, Page};
use crate::record::{Game, Record};
use crate::rules::{Fleet, Rules, Seed};

#[derive(Clone)]
pub struct Race {
    fleet: Fleet,
    bots: Vec<BotSpec>,
    seed: Seed,
    /// Which of the seed's fleets this is, if the seed chose it.
    game: Option<u64>,
    placer: Placer,
    /// A game already played, which becomes the first track.
    first: Option<Box<Game>>,
}

impl Race {
    /// On one of the seed's fleets: the very games that `record` and the lab play.
    pub fn seeded(
        rules: &Rules,
        bots: Vec<BotSpec>,
        seed: Seed,
        game: u64,
        placer: Placer,
    ) -> Self {
        Self {
            game: Some(game),
            placer,
            ..Self::on(placer.deal(rules, seed.fleet(game)), bots, seed)
        }
    }

    pub fn on(fleet: Fleet, bots: Vec<BotSpec>, seed: Seed) -> Self {
        Self { fleet, bots, seed, game: None, placer: Placer::Uniform, first: None }
    }

    pub fn against(first: Game, bots: Vec<BotSpec>, seed: Seed) -> Self {
        let race = Self::on(*first.fleet(), bots, seed);
        Self { first: Some(Box::new(first)), ..race }
    }

    /// The link that plays it again, unless a person has a game in it.
    pub(super) fn link(&self) -> Option<Link> {
        let lesson = Lesson { seed: Some(self.seed), ..Lesson::new(*self.fleet.rules()) };
        let ships = if self.game.is_some() { Vec::new() } else { self.fleet.layout().to_vec() };
        let link = Link {
            bots: self.bots.clone(),
            game: self.game,
            ships,
            placer: self.placer,
            ..Link::new(Page::Replay, lesson)
        };
        self.first.is_none().then_some(link)
    }

    /// A bot that races itself gets other dice the second time, or it would play one game twice.
    fn seed_at(&self, place: usize) -> Seed {
        let seed = self.seed.shots(self.game.unwrap_or(0));
        match self.bots[..place].iter().filter(|&&bot| bot == self.bots[place]).count() {
            0 => seed,
            earlier => seed.shots(earlier as u64),
        }
    }

    /// The finished record, once the workers have played every game.
    pub(super) fn record(&self, workers: &mut Workers) -> Option<Result<Record, String>> {
        let fleet = self.fleet;
        let mut play = |(place, &bot): (usize, &BotSpec)| match workers
            .answer_or_request(Job::Play { bot, fleet, seed: self.seed_at(place) })?
        {
            Answer::Game(turns) => {
                let mut game = Game::new(bot.to_string(), &fleet);
                match (&self.first, self.game) {
                    (Some(first), _) => game.placer.clone_from(&first.placer),
                    (None, Some(_)) => self.placer.mark(&mut game),
                    (None, None) => game.placer = Some(PLACED_BY_PERSON.into()),
                }
                let fired = turns
                    .iter()
                    .try_for_each(|turn| game.fire(turn.cell, turn.thinking.clone()).map(drop));
                Some(fired.map(|()| game).map_err(|cause| cause.to_string()))
            }
            Answer::Failed(cause) => Some(Err(cause.to_string())),
            _ => None,
        };
        // All the games are requested before any answer is needed, so that the bots play at the
        // same time.
        let games: Vec<_> = self.bots.iter().enumerate().map(&mut play).collect();
        let games: Result<Vec<_>, _> = games.into_iter().collect::<Option<_>>()?;
        let games =
            games.map(|games| self.first.as_deref().into_iter().cloned().chain(games).collect());
        Some(games.map(|games| Record { rules: *fleet.rules(), seed: Some(self.seed), games }))
    }
}
