//! Whatever a class takes in can be reported on, stored and read back, and counts once.
#![no_main]

use battleship::classroom::{Class, Homework, Practice};

mod check;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let starting = |start: &[u8]| check::with_check(&[start, bytes].concat());
    let (code, link) = (starting(&[29]), format!("#hand-in={}", starting(&[30, 2])));
    for file in [bytes, code.as_bytes(), link.as_bytes()] {
        let mut class = Class::default();
        class.add_file("file", file);
        assert_eq!(class.to_csv(false).lines().count(), class.works().len() + 1);
        std::hint::black_box(class.markbook(false));
        let stored = serde_json::to_string(&class).unwrap();
        assert_eq!(serde_json::from_str::<Class>(&stored).unwrap(), class);
        if class.works().len() == 1 {
            assert_eq!(class.add_file("file", file).replaced, 0);
        }
    }
    if let Ok(homework) = Homework::from_code(&starting(&[28])) {
        assert_eq!(Practice::new(&homework, &[]).tasks().len(), homework.length().points());
    }
});
