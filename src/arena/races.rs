//! A plan's games as races: all its bots attack each fleet, and the fewest shots win.

use super::scores::Scores;

/// Who won how many races, and the ones that are worth watching. Races are numbered as games are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RaceWins {
    pub races: u64,
    /// By bot. A tie for first place counts for nobody.
    pub wins: Vec<u64>,
    /// The race that was won by the fewest shots.
    pub closest: Option<u64>,
    /// The race that the favourite, who has the most wins, lost by the most shots.
    pub upset: Option<u64>,
}

impl RaceWins {
    pub fn of(scores: &Scores) -> Self {
        let races: Vec<(u64, Vec<u16>)> =
            scores.rows().map(|(race, shots)| (race, shots.collect())).collect();
        let mut wins = vec![0; races.first().map_or(0, |(_, shots)| shots.len())];
        let mut margins = Vec::new();
        for (race, shots) in &races {
            let mut order: Vec<_> = shots.iter().copied().zip(0..).collect();
            order.sort_unstable();
            if let [(best, winner), (second, _), ..] = order[..]
                && best < second
            {
                wins[winner] += 1;
                margins.push((second - best, *race));
            }
        }
        let favourite = (0..wins.len()).max_by_key(|&bot| wins[bot]);
        let losses = races.iter().filter_map(|(race, shots)| {
            let behind = shots[favourite?] - shots.iter().min()?;
            (behind > 0).then_some((behind, *race))
        });
        Self {
            races: races.len() as u64,
            closest: margins.into_iter().min().map(|(_, race)| race),
            upset: losses.max().map(|(_, race)| race),
            wins,
        }
    }

    pub fn ties(&self) -> u64 {
        self.races - self.wins.iter().sum::<u64>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn races_are_counted_and_the_closest_and_the_upset_are_found() {
        let mut scores = Scores::new(0..6);
        scores.add_bot(vec![40, 50, 45, 60, 44, 70], 0.0);
        scores.add_bot(vec![90, 50, 47, 55, 80, 58], 0.0);
        let tally = RaceWins::of(&scores);
        let expected = RaceWins { races: 6, wins: vec![3, 2], closest: Some(2), upset: Some(5) };
        assert_eq!((tally.ties(), tally), (1, expected));
        assert_eq!(RaceWins::of(&Scores::default()), RaceWins::default());
    }
}
