//! How the class report's time grows: forty pupils with forty tasks, and ten times as many of either.
//!
//! `cargo bench --no-default-features --bench class`

use battleship::classroom::{Class, HandIn, Homework, Length, Practice};
use battleship::record::Exercise;
use battleship::rules::{Preset, Seed};
use divan::Bencher;

/// Pupils and tasks.
const SIZES: [[u64; 2]; 3] = [[40, 40], [400, 40], [40, 400]];

fn main() {
    divan::main();
}

fn finished(task: u64) -> Practice {
    let homework = Homework::new(*Preset::Cartesian.rules().grid(), Length::Ten, Seed(task));
    let mut practice = Practice::new(&homework.expect("the board has points"), &[]);
    while let Some(task) = practice.task() {
        let answer = match task.exercise {
            Exercise::Name => practice.answer_typed(&task.point.to_string()),
            _ => practice.answer_point(task.point),
        };
        answer.expect("it is the right answer");
    }
    practice
}

fn files([pupils, tasks]: [u64; 2]) -> Vec<String> {
    let mut files = Vec::new();
    for task in 0..tasks {
        let practice = finished(task);
        for pupil in 0..pupils {
            let id = Seed(pupil).derive(task);
            files.push(HandIn::of_practice(&format!("Pupil {pupil}"), id, &practice).file());
        }
    }
    files
}

fn class_of(files: &[String]) -> Class {
    let mut class = Class::default();
    for file in files {
        class.add_file("work.json", file.as_bytes());
    }
    assert_eq!(class.works().len(), files.len());
    class
}

/// From a file for each hand-in.
#[divan::bench(args = SIZES, sample_count = 10, sample_size = 1)]
fn take_in(bencher: Bencher, size: [u64; 2]) {
    let files = files(size);
    bencher.bench(|| class_of(&files));
}

/// From the stored text to the term's table, in the form of the markbook.
#[divan::bench(args = SIZES, sample_count = 10, sample_size = 1)]
fn open(bencher: Bencher, size: [u64; 2]) {
    let stored = serde_json::to_string(&class_of(&files(size))).expect("a class is plain data");
    bencher.bench(|| serde_json::from_str(&stored).map(|class: Class| class.markbook(false)));
}
