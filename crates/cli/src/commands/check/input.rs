//! Opens a file or standard input as UTF-8, whatever it was saved as.

use std::fs::File;
use std::io::{self, Cursor, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::report;

#[derive(Debug, clap::Args)]
pub struct InputArgs {
    /// Encoding of the input, such as gbk, shift_jis or latin1 [default: UTF-8 or UTF-16]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding, help_heading = "Reading")]
    encoding: Option<&'static Encoding>,
}

impl InputArgs {
    /// The text at `path`, where `-` is standard input.
    pub fn open(&self, path: &Path) -> io::Result<impl Read + Send + use<>> {
        let mut source: Box<dyn Read + Send> = match path == Path::new("-") {
            true => Box::new(standard_input()),
            false => Box::new(File::open(path)?),
        };
        let mut start = vec![0; 4096];
        let length = source.read(&mut start)?;
        start.truncate(length);
        Ok(DecodeReaderBytesBuilder::new()
            .encoding(self.encoding.or_else(|| unmarked_utf16(&start)))
            .bom_override(true)
            .strip_bom(true)
            .utf8_passthru(true)
            .build(Cursor::new(start).chain(source)))
    }
}

/// What messages call the input at `path`.
pub fn name(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}

fn standard_input() -> io::Stdin {
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        report::note(format_args!("reading what you type; end it with {key}"));
    }
    io::stdin()
}

/// Digits, pegs and line breaks are ASCII, so in UTF-16 every other byte of them is zero.
fn unmarked_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let stands_out = |high: usize, low: usize| high * 16 > start.len() && low * 4 < high;
    match (zeros(0), zeros(1)) {
        (even, odd) if stands_out(odd, even) => Some(UTF_16LE),
        (even, odd) if stands_out(even, odd) => Some(UTF_16BE),
        _ => None,
    }
}

fn parse_encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    // Python and Windows spell some names in their own ways.
    let name = name.to_ascii_lowercase().replace("-sig", "").replace("latin-", "latin");
    let label = match name.as_str() {
        "cp932" => "shift_jis",
        "cp936" => "gbk",
        "cp949" => "euc-kr",
        "cp950" => "big5",
        "utf16" => "utf-16",
        other => other,
    };
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected a name such as utf-8, utf-16le, windows-1252, gbk, big5 or shift_jis")
}
