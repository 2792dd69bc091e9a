//! Bytes to text, in the encodings that editors and spreadsheets save.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::limits::MAX_FILE_BYTES;
use crate::words::say;

/// Why a file's bytes are not text that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum TextError {
    #[error("{}", say!("file-too-large", size = MAX_FILE_BYTES >> 20))]
    TooLarge,
    #[error("{}", say!("file-not-text"))]
    Malformed,
}

/// Decodes UTF-8, UTF-16 with its byte-order mark, or the older code page of a spreadsheet.
pub(crate) fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, TextError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(TextError::TooLarge);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for block in sample_non_ascii(bytes) {
        detector.feed(block, false);
    }
    detector.feed(&[], true);
    // A single accented name fits several code pages. The hint "fr" makes the detector choose
    // Windows-1252 in that case.
    let (text, _, malformed) = detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(bytes);
    if malformed { Err(TextError::Malformed) } else { Ok(text) }
}

/// Blocks of `bytes`, without the middle of each long ASCII run. Such a run says nothing about the
/// encoding, and the detector is slow on every byte that follows the first non-ASCII one.
fn sample_non_ascii(mut bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    /// At least this many ASCII bytes are kept on each side of a non-ASCII byte.
    const CONTEXT_BYTES: usize = 8;
    std::iter::from_fn(move || {
        let (block, rest) = bytes.split_at(bytes.len().min(CONTEXT_BYTES));
        let ascii_count = if block.is_ascii() { Encoding::ascii_valid_up_to(rest) } else { 0 };
        bytes = &rest[ascii_count.saturating_sub(CONTEXT_BYTES)..];
        (!block.is_empty()).then_some(block)
    })
}

#[cfg(test)]
mod tests {
    use encoding_rs::{BIG5, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn detector_input_does_not_grow_with_ascii_text() {
        let text = format!("{0}Zoé{0}Müller{0}", "[3,4],".repeat(100_000));
        assert!(sample_non_ascii(text.as_bytes()).map(<[u8]>::len).sum::<usize>() < 100);
        assert_eq!(decode_text(text.as_bytes()).as_deref(), Ok(&*text));
    }

    #[test]
    fn sampling_detects_the_same_encoding_as_the_whole_file() {
        let cases = [
            (UTF_8, "Zoé 李"),
            (WINDOWS_1252, "Hélène Müller"),
            (WINDOWS_1250, "Łukasz Wałęsa, Michał Żółć"),
            (WINDOWS_1251, "Анна Иванова"),
            (SHIFT_JIS, "さくら 山田太郎"),
            (GBK, "王小明 张伟"),
            (BIG5, "陳小明 許志安"),
        ];
        for (encoding, name) in cases {
            for padding in 0..40 {
                let text = format!("{name},{}\r\n", "7".repeat(padding)).repeat(5);
                let (bytes, ..) = encoding.encode(&text);
                let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
                detector.feed(&bytes, true);
                let (expected, ..) =
                    detector.guess(Some(b"fr"), Utf8Detection::Allow).decode(&bytes);
                assert_eq!(decode_text(&bytes), Ok(expected), "{name}, padding {padding}");
            }
        }
    }

    /// The messages of a mailbox each have an encoding of their own.
    #[test]
    fn a_late_byte_in_another_encoding_is_not_an_error() {
        let bytes = ["Zoé".as_bytes(), &[b' '; 1 << 20], b"Zo\xe9\n"].concat();
        assert!(decode_text(&bytes).is_ok_and(|text| text.ends_with("Zoé\n")));
    }
}
