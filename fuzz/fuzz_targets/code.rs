//! A lesson code that is accepted gives a lesson that can be played and shared again.
#![no_main]

use battleship::play::Lesson;

mod check;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for text in [String::from_utf8_lossy(bytes).into_owned(), check::with_check(bytes)] {
        if let Ok(lesson) = Lesson::from_code(&text) {
            assert_eq!(lesson.opponent.check(&lesson.rules), Ok(()));
            assert_eq!(Lesson::from_code(&lesson.code()), Ok(lesson));
        }
    }
});
