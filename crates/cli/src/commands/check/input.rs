//! `--encoding`

use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;

pub use crate::input::name;
use crate::input::{self, parse_encoding};

#[derive(Debug, clap::Args)]
pub struct InputArgs {
    /// Encoding of the input, such as gbk, shift_jis or latin1 [default: UTF-8, or what a byte-order mark says]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding, help_heading = "Reading")]
    encoding: Option<&'static Encoding>,
}

impl InputArgs {
    /// The text at `path`, where `-` is standard input.
    pub fn open(&self, path: &Path) -> io::Result<impl Read + Send + use<>> {
        input::open(path, self.encoding)
    }

    /// The same for records, which may be gzipped.
    pub fn open_records(&self, path: &Path) -> io::Result<impl Read + Send + use<>> {
        input::open_records(path, self.encoding)
    }

    /// The text that a program prints.
    pub fn decode<R: Read>(&self, printed: R) -> io::Result<impl Read + use<R>> {
        input::decode(printed, self.encoding)
    }
}
