//! Brotli copies of the build's code, for hosts that serve precompressed files.

use std::{fs, io, path::Path};

use brotli::enc::BrotliEncoderParams;

const EXTENSIONS: [&str; 4] = ["html", "js", "json", "wasm"];
/// It is edited on the host, where a stale copy would hide the edit.
const LEFT_OUT: &str = "relays.json";

/// Writes `NAME.br` beside each page, script, program and data file under `folder`.
pub fn add_brotli_copies(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()? {
        let path = entry.path();
        if path.is_dir() {
            add_brotli_copies(&path)?;
        } else if !path.ends_with(LEFT_OUT)
            && path
                .extension()
                .is_some_and(|found| EXTENSIONS.iter().any(|wanted| found == *wanted))
        {
            let mut copy = fs::File::create(format!("{}.br", path.display()))?;
            brotli::BrotliCompress(
                &mut fs::File::open(&path)?,
                &mut copy,
                &BrotliEncoderParams::default(),
            )?;
        }
    }
    Ok(())
}
