//! A program as the window's opponent. The commands that run programs are tested through the binary.

use std::fs;

use super::{Program, ProgramFault};
use crate::rules::{Cell, Fleet, Observation, Preset, Referee, Seed};

/// Fires at the cells in reading order. Its argument is run before each shot.
const SWEEP: &str = include_str!("../../tests/fixtures/sweep.sh");

#[test]
fn as_an_opponent_it_answers_any_position_of_its_own_games() {
    fn is_send(_: &impl Send) {}
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("sweep.sh"), SWEEP).unwrap();
    let log = folder.path().join("log");
    let spec =
        format!("mine=sh {}/sweep.sh 'echo $$ >> {}'", folder.path().display(), log.display());
    let mut program = Program::new(spec.parse().unwrap());
    is_send(&program);
    let mut referee =
        Referee::new(&Fleet::random(&Preset::Quick.rules(), &mut Seed(1).fleet(0).rng()));
    for index in 0..9 {
        let cell = program.decide(referee.seen(), Seed(1)).unwrap().cell;
        assert_eq!(program.decide(referee.seen(), Seed(1)).unwrap().cell, cell);
        assert_eq!(cell, Preset::Quick.rules().grid().cell(index));
        referee.fire(cell).unwrap();
    }
    let turns = fs::read_to_string(&log).unwrap();
    assert_eq!(
        turns,
        turns.split_inclusive('\n').next().unwrap().repeat(9),
        "one process, asked once"
    );

    let earlier = referee.seen().after(4);
    assert_eq!(program.decide(&earlier, Seed(1)).unwrap().cell, Cell { row: 0, col: 4 });
    referee.fire(Cell { row: 6, col: 6 }).unwrap();
    let error = program.decide(referee.seen(), Seed(1)).unwrap_err();
    assert_eq!((error.shot, error.fault), (10, ProgramFault::Diverged));
    let fresh = Observation::new(&Preset::Classic.rules());
    assert_eq!(program.decide(&fresh, Seed(2)).unwrap().cell, Cell { row: 0, col: 0 });
}
