//! The logs of Inspect, whose samples are records.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use hanoi::quoted;
use ruzstd::decoding::StreamingDecoder;
use serde::Deserialize;
use zip::{CompressionMethod, ZipArchive};

use super::entry::{Entry, MAX_RECORD, Place, Source, batched, invalid};
use crate::report;

/// An `.eval` log is a zip archive. It has the first of these once the run has ended.
const HEADERS: [&str; 2] = ["header.json", "_journal/start.json"];

pub type Archive = ZipArchive<BufReader<File>>;

#[derive(Deserialize)]
struct Header {
    #[serde(default)]
    status: Option<String>,
}

/// The archive at `path`, if that is an `.eval` log under any name.
pub fn open(path: &Path) -> io::Result<Option<Archive>> {
    // A pipe would lose the bytes that are looked at.
    let mut start = [0; 4];
    if !path.is_file()
        || File::open(path)?.read_exact(&mut start).is_err()
        || start != *b"PK\x03\x04"
    {
        return Ok(None);
    }
    let is_named_so = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("eval"));
    match ZipArchive::new(BufReader::new(File::open(path)?)) {
        Ok(log) => Ok(HEADERS.iter().any(|it| log.index_for_name(it).is_some()).then_some(log)),
        Err(error) if is_named_so => {
            Err(invalid(format!("the Inspect log is damaged or cut short: {error}")))
        }
        Err(_) => Ok(None),
    }
}

pub fn samples(mut log: Archive) -> Source {
    let header = log.index_for_name(HEADERS[0]).and_then(|index| member(&mut log, index).ok());
    let header = header.and_then(|text| serde_json::from_slice::<Header>(&text).ok());
    note_unless_whole(header.and_then(|it| it.status).as_deref().unwrap_or("started"));
    let (mut indices, mut number) = (0..log.len(), 0);
    batched(move || {
        let named = |index| Some((index, log.name_for_index(index)?.ok()?.into_owned()));
        let is_sample =
            |(_, name): &(_, String)| name.starts_with("samples/") && name.ends_with(".json");
        let Some((index, name)) = indices.by_ref().filter_map(named).find(is_sample) else {
            return Ok(None);
        };
        number += 1;
        let mut entry = Entry { place: Place::Sample(number), ..Entry::new(0) };
        match member(&mut log, index) {
            Ok(bytes) => entry.extend(&bytes),
            Err(error) => entry.fault = Some(format!("{} is damaged: {error}", quoted(&name))),
        }
        Ok(Some(entry))
    })
}

/// One file of the log, up to just past the size of a record. Inspect compresses with zstd, for
/// which `zip` itself would need a C compiler.
fn member(log: &mut Archive, index: usize) -> io::Result<Vec<u8>> {
    let (mut bytes, most) = (Vec::new(), MAX_RECORD.0 + 1);
    if log.by_index_data(index)?.compression() != CompressionMethod::ZSTD {
        log.by_index(index)?.take(most).read_to_end(&mut bytes)?;
        return Ok(bytes);
    }
    let mut frames = BufReader::new(log.by_index_raw(index)?);
    while !frames.fill_buf()?.is_empty() {
        let frame = StreamingDecoder::new(&mut frames).map_err(io::Error::other)?;
        frame.take(most - bytes.len() as u64).read_to_end(&mut bytes)?;
        if bytes.len() as u64 == most {
            return Ok(bytes);
        }
    }
    match crc32fast::hash(&bytes) == frames.get_ref().crc32() {
        true => Ok(bytes),
        false => Err(invalid("its checksum is wrong".to_owned())),
    }
}

/// Whether a `.json` file that begins with these bytes is a log. One that is gets its note.
pub fn is_json_log(start: &[u8]) -> bool {
    let bare: String = String::from_utf8_lossy(start).split_whitespace().collect();
    let status = bare.strip_prefix(r#"{"version":"#).and_then(|rest| {
        let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.strip_prefix(r#","status":""#)?.split_once(r#"","eval":{"#)
    });
    status.inspect(|(status, _)| note_unless_whole(status)).is_some()
}

fn note_unless_whole(status: &str) {
    if status != "success" {
        report::note(format_args!(
            "the log's status is {}, so it may lack samples",
            quoted(status)
        ));
    }
}
