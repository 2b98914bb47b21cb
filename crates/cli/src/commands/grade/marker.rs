//! Grades one record, on any thread.

use hanoi::check::{Doubt, Fields, Grader, GroupKey, Record, Status, Tasks, Verdict};

use super::entry::{Entry, Place};
use super::layout::Layout;
use super::wanted::Wanted;

const UNDECODED: &str = "some bytes did not decode; --encoding names the file's encoding";

pub struct Marker {
    pub grader: Grader,
    pub fields: Fields,
    pub tasks: Option<Tasks>,
    pub keep: Vec<String>,
    pub group_by: Vec<String>,
    pub layout: Layout,
    pub wanted: Wanted,
}

/// What is left of a record once it is graded.
pub struct Marked {
    pub place: Place,
    /// Its line of the output.
    pub text: String,
    pub group: Vec<GroupKey>,
    pub verdict: Verdict,
    /// What standard error should warn of: a code for its kind, and the text.
    pub doubts: Vec<(&'static str, String)>,
}

impl Marker {
    pub fn mark(&self, entry: &Entry) -> Marked {
        let text = entry.text();
        let record = Record::parse(text, &self.fields).map_err(|error| error.to_string());
        let record = record.map(|record| self.tasks.iter().fold(record, Record::joined_to));
        let graded = match (&entry.fault, &record) {
            (Some(cause), _) | (_, Err(cause)) => Err(cause),
            (_, Ok(record)) => Ok(self.grader.grade_record(record)),
        };
        let record = record.as_ref().ok();
        let field = |name: &str| match &graded {
            Ok(graded) => graded.field(record?, name),
            Err(_) => record?.field(name),
        };
        if let Some(record) = record {
            self.wanted.meet(record, |flag, name| flag == "--keep" && field(name).is_some());
        }
        let kept = self.keep.iter().map(|name| field(name));
        let values: Vec<_> = std::iter::once(record.and_then(Record::id)).chain(kept).collect();
        let group = self.group_by.iter().map(|name| GroupKey::of(field(name).as_deref())).collect();

        let (mut verdict, doubts) = graded
            .map_or_else(|cause| (Verdict::error(cause), Vec::new()), |it| (it.verdict, it.doubts));
        let mut doubts: Vec<_> =
            doubts.into_iter().map(|Doubt { code, text, .. }| (code, text)).collect();
        let is_undecoded = text.contains(char::REPLACEMENT_CHARACTER);
        doubts.extend(is_undecoded.then(|| ("undecoded", UNDECODED.into())));
        if let Some(cause) = verdict.notes.first_mut().filter(|_| verdict.status == Status::Error) {
            cause.insert_str(0, &format!("{}: ", entry.place));
            if is_undecoded {
                *cause += &format!("; {UNDECODED}");
            }
        }
        let text = self.layout.line(values.into_iter(), &verdict);
        Marked { place: entry.place, text, group, verdict, doubts }
    }
}
