//! The strategies in the reader's language. Their fields stay English, for the command line.

use super::Strategy;
use crate::words::say;

impl Strategy {
    /// The `title` in the language that the game speaks.
    pub fn title(&self) -> &'static str {
        self.words()[0]
    }

    /// The `summary` in the language that the game speaks.
    pub fn summary(&self) -> &'static str {
        self.words()[1]
    }

    /// The `explanation` in the language that the game speaks.
    pub fn explanation(&self) -> &'static str {
        self.words()[2]
    }

    /// A bot that has no messages is described in English.
    fn words(&self) -> [&'static str; 3] {
        match self.name {
            "uniform" => {
                [say!("bot-uniform"), say!("bot-uniform-summary"), say!("bot-uniform-explanation")]
            }
            "hunter" => {
                [say!("bot-hunter"), say!("bot-hunter-summary"), say!("bot-hunter-explanation")]
            }
            "tracker" => {
                [say!("bot-tracker"), say!("bot-tracker-summary"), say!("bot-tracker-explanation")]
            }
            "markov" => {
                [say!("bot-markov"), say!("bot-markov-summary"), say!("bot-markov-explanation")]
            }
            "montecarlo" => [
                say!("bot-montecarlo"),
                say!("bot-montecarlo-summary"),
                say!("bot-montecarlo-explanation"),
            ],
            "exact" => {
                [say!("bot-exact"), say!("bot-exact-summary"), say!("bot-exact-explanation")]
            }
            _ => [self.title, self.summary, self.explanation],
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_english_messages_are_the_fields() {
        for bot in crate::bots::STRATEGIES {
            assert_eq!(bot.words(), [bot.title, bot.summary, bot.explanation]);
        }
    }
}
