//! The page's lzip decoder, a wasm module with no imports. `web/page/archive.js` drives it.

use std::cell::RefCell;

use lzma_rust2::{Action, LzipStream};

const OUTPUT_BYTES: usize = 1 << 17;

struct Decoder {
    stream: LzipStream,
    input: Vec<u8>,
    consumed: usize,
    output: Vec<u8>,
}

thread_local! {
    static DECODER: RefCell<Decoder> = RefCell::new(Decoder {
        stream: LzipStream::new(false),
        input: Vec::new(),
        consumed: 0,
        output: vec![0; OUTPUT_BYTES],
    });
}

/// Where to write the next `length` packed bytes, once [`unpack`] has used up the last ones.
#[unsafe(no_mangle)]
pub extern "C" fn input(length: usize) -> *mut u8 {
    DECODER.with_borrow_mut(|decoder| {
        decoder.input.resize(length, 0);
        decoder.consumed = 0;
        decoder.input.as_mut_ptr()
    })
}

/// Writes some bytes to [`output`] and says how many: 0 if it needs more input, and -1 if the input is damaged.
#[unsafe(no_mangle)]
pub extern "C" fn unpack() -> isize {
    DECODER.with_borrow_mut(|Decoder { stream, input, consumed, output }| {
        stream.process(&input[*consumed..], output, Action::Run).map_or(-1, |step| {
            *consumed += step.bytes_consumed;
            step.bytes_produced.cast_signed()
        })
    })
}

/// Where [`unpack`] writes.
#[unsafe(no_mangle)]
pub extern "C" fn output() -> *const u8 {
    DECODER.with_borrow(|decoder| decoder.output.as_ptr())
}

/// Whether the end has been reached, with the right checksum.
#[unsafe(no_mangle)]
pub extern "C" fn is_finished() -> bool {
    DECODER.with_borrow(|decoder| decoder.stream.is_finished())
}
