//! What the targets that read codes share.

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// The bytes as a code with a right check, which would otherwise keep the fuzzer at the door.
pub fn with_check(bytes: &[u8]) -> String {
    let symbols = bytes.iter().map(|byte| usize::from(byte % 32));
    let check = symbols.clone().fold(0x3ff, |check, symbol| {
        let shift = |check: usize, _| (check << 1) ^ if check >= 0x200 { 0x409 } else { 0 };
        (0..5).fold(check ^ (symbol << 5), shift)
    });
    symbols.chain([check / 32, check % 32]).map(|symbol| char::from(ALPHABET[symbol])).collect()
}
