//! Compresses standard input to standard output as lzip, which is LZMA with a checksum.
//! The argument is `quick` or `small`.

use std::io::{self, Write};

use lzma_rust2::{LzipOptions, LzipWriter, LzmaOptions};

/// The whole game fits, so any part can refer to any earlier one. The page needs this much memory to unpack.
const WINDOW_BYTES: u32 = 16 << 20;

fn main() -> io::Result<()> {
    let lzma_options = if std::env::args().nth(1).as_deref() == Some("quick") {
        LzmaOptions::with_preset(0)
    } else {
        LzmaOptions {
            dict_size: WINDOW_BYTES,
            nice_len: LzmaOptions::NICE_LEN_MAX,
            depth_limit: 1000,
            ..LzmaOptions::with_preset(9)
        }
    };
    let output = io::BufWriter::new(io::stdout().lock());
    let mut writer = LzipWriter::new(output, LzipOptions { lzma_options, member_size: None });
    io::copy(&mut io::stdin().lock(), &mut writer)?;
    writer.finish()?.flush()
}
