//! Whatever is understood of a link is written as a link that means the same.
#![no_main]

use battleship::play::Link;

libfuzzer_sys::fuzz_target!(|address: &str| {
    let (link, _) = Link::read(address);
    assert_eq!(link.lesson.opponent.check(&link.lesson.rules), Ok(()));
    assert_eq!(Link::read(&link.query()), (link, Vec::new()));
});
