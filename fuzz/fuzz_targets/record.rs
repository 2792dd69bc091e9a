//! A record that is accepted can be saved and opened again; a refusal is short.
#![no_main]

use battleship::record::Record;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Record::read(bytes) {
        Ok(record) => {
            let saved = record.to_json();
            assert_eq!(Record::read(saved.as_bytes()).map(|again| again.to_json()), Ok(saved));
        }
        Err(error) => assert!(error.to_string().chars().count() < 400),
    }
});
