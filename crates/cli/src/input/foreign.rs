//! Files that are no plain text, so that a message can say what they are.

use std::io;

const AS_TEXT: &str = "save it as plain text";

/// Fails if a file that begins with `start` has a form that no command reads. Only these forms are
/// asked for, since some signatures are as short as the names of two pegs.
pub fn refuse(start: &[u8]) -> io::Result<()> {
    let (form, way_out) = match infer::get(start).map(|kind| kind.extension()) {
        Some(tool @ ("gz" | "zst" | "xz" | "bz2")) => {
            (&*format!("compressed, as .{tool}"), "unpack it")
        }
        Some(kind @ ("zip" | "tar" | "7z" | "rar")) => (&*format!("a {kind} archive"), "unpack it"),
        Some("docx" | "odt") => ("a Word file", AS_TEXT),
        Some("xlsx" | "ods") => ("a spreadsheet", AS_TEXT),
        Some("doc" | "xls" | "msi") => ("a Word file or a spreadsheet", AS_TEXT),
        Some("rtf") => ("a rich text file", AS_TEXT),
        Some("pdf") => ("a PDF file", AS_TEXT),
        Some("png" | "jpg") => ("a picture", "only text is read"),
        Some("sqlite") => ("an SQLite database", "export it as JSON Lines"),
        // infer does not know these two.
        _ if start.starts_with(b"PAR1\x15") || start.starts_with(b"ARROW1\0") => (
            "a Parquet file or an Arrow file",
            "convert it to JSON Lines, as pandas' `to_json` can",
        ),
        _ => return Ok(()),
    };
    Err(io::Error::new(io::ErrorKind::InvalidData, format!("it is {form}; {way_out}")))
}
