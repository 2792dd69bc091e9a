//! Results that are accepted can be charted, saved and opened again.
#![no_main]

use battleship::arena::Results;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(results) = Results::from_csv(bytes) else { return };
    assert!(results.means.iter().all(|bot| bot.mean.value.is_finite()));
    assert!(results.win_rates.iter().all(|bot| (0.0..=1.0).contains(&bot.rate.value)));
    let rows = |results: &Results| {
        [results.means.len(), results.win_rates.len(), results.head_to_head.wins.len()]
    };
    for (table, (name, text)) in results.csv_files().into_iter().enumerate() {
        let count = rows(&results)[table];
        if count > 0 {
            assert_eq!(rows(&Results::from_csv(text.as_bytes()).expect(name))[table], count);
        }
    }
});
