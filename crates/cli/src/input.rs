//! Turns a file or standard input into UTF-8. Every reader of the command goes through here.

mod foreign;

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::{Path, PathBuf};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::blocking::Blocking;
use crate::report;

/// Small enough to stay in the processor's cache between the kernel's copy and the decoding.
const BUFFER_BYTES: usize = 64 << 10;

/// The text at `path`, where `-` is standard input. Bytes that do not decode become U+FFFD.
pub fn open(
    path: &Path,
    encoding: Option<&'static Encoding>,
) -> io::Result<impl Read + Send + use<>> {
    decode(bytes(path)?, encoding)
}

/// The same for records, which may be gzipped, and may come a line at a time.
pub fn open_records(
    path: &Path,
    encoding: Option<&'static Encoding>,
) -> io::Result<impl Read + Send + use<>> {
    let mut source = BufReader::new(bytes(path)?);
    // No text starts with the first byte of gzip's signature.
    let source: Box<dyn Read + Send> = match source.fill_buf()?.starts_with(b"\x1f") {
        true => Box::new(flate2::bufread::MultiGzDecoder::new(source)),
        false => Box::new(source),
    };
    decode(source, encoding)
}

fn bytes(path: &Path) -> io::Result<Box<dyn Read + Send>> {
    Ok(match is_standard(path) {
        true => Box::new(Blocking(standard_input())),
        false => Box::new(File::open(path)?),
    })
}

/// The text of `source`. A byte-order mark overrules the encoding.
pub fn decode<R: Read>(
    source: R,
    encoding: Option<&'static Encoding>,
) -> io::Result<impl Read + use<R>> {
    let mut source = BufReader::new(source);
    foreign::refuse(source.fill_buf()?)?;
    DecodeReaderBytesBuilder::new()
        .encoding(encoding.or(Some(UTF_8)))
        .bom_override(true)
        .strip_bom(true)
        .build_with_buffer(source, vec![0; BUFFER_BYTES])
}

pub fn parse_encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected a name such as utf-8, utf-16le, windows-1252, gbk, big5 or shift_jis")
}

pub fn is_standard(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the input at `path`.
pub fn name(path: &Path) -> String {
    if is_standard(path) { "standard input".into() } else { path.display().to_string() }
}

/// The files that an argument stands for. On Windows, shells leave `*` and `?` to the program.
pub fn expand(argument: &Path) -> Vec<PathBuf> {
    #[cfg(windows)]
    if let Some(pattern) = argument.to_str().filter(|text| text.contains(['*', '?'])) {
        // There, brackets are a part of names, and letter case is not.
        let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
        let matches = glob::glob_with(&pattern.replace('[', "[[]"), options).into_iter().flatten();
        let files: Vec<PathBuf> =
            matches.map(|found| found.unwrap_or_else(|error| error.path().to_owned())).collect();
        if !files.is_empty() {
            return files;
        }
    }
    vec![argument.to_owned()]
}

fn standard_input() -> io::Stdin {
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
        report::note(format_args!("reading what you type; end it with {key}"));
    }
    io::stdin()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A pipe that gives at most so many bytes at a time.
    struct Trickle<'a>(&'a [u8], usize);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let length = buffer.len().min(self.1);
            self.0.read(&mut buffer[..length])
        }
    }

    fn decoded(bytes: &[u8], chunk: usize) -> String {
        let input = decode(Trickle(bytes, chunk), None);
        io::read_to_string(input.unwrap()).unwrap()
    }

    #[test]
    fn the_text_does_not_depend_on_how_a_pipe_cuts_it() {
        let text = "上面的盘子移动\n".to_owned() + &"A→C\n".repeat(2000);
        let marked = format!("\u{feff}{text}");
        let utf16 = |unit: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(unit).collect();
        let saved: [Vec<u8>; 4] = [
            text.clone().into(),
            marked.clone().into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in saved {
            for chunk in [1, 2, 3, 7, 4095, usize::MAX] {
                assert!(decoded(&bytes, chunk) == text, "by {chunk}");
            }
        }
    }

    #[test]
    fn bytes_that_do_not_decode_are_replaced() {
        for mark in [&b""[..], b"\xef\xbb\xbf"] {
            let bytes = [mark, b"caf\xe9 A\xe2\x86"].concat();
            assert_eq!(decoded(&bytes, 1), "caf\u{fffd} A\u{fffd}");
        }
    }
}
