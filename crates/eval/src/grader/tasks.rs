//! The puzzles that replies refer to by an id.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::record::{Record, RecordError};
use crate::json::Document;
use hanoi_puzzle::{PuzzleSpec, quoted};

/// Tasks by their ids, without their prompts. Each takes about as many bytes as its id and its
/// two positions have letters, and 50 more.
///
/// ```
/// use hanoi::check::{Fields, Grader, Record, Tasks};
///
/// let fields = Fields::new();
/// let mut tasks = Tasks::new();
/// tasks.add(&Record::parse(r#"{"id": "t1", "discs": 1, "to": "B"}"#, &fields)?)?;
/// let reply = Record::parse(r#"{"id": "t1", "answer": "A to B"}"#, &fields)?.joined_to(&tasks);
/// assert!(Grader::new(&hanoi::Limits::new()).grade_record(&reply).verdict.solved);
/// # Ok::<(), hanoi::check::RecordError>(())
/// ```
#[derive(Debug, Default)]
pub struct Tasks {
    /// Each task's id, and then the members that few other tasks share.
    text: String,
    places: Vec<Place>,
    /// For each hash of an id, the last place with it.
    last: FxHashMap<u32, u32>,
    /// The members that tasks share, or why a task states no puzzle, and the index of each.
    shared: Vec<Result<String, String>>,
    indices: FxHashMap<Result<String, String>, u32>,
}

#[derive(Debug)]
struct Place {
    start: usize,
    id_bytes: u32,
    shared: u32,
    /// The place before this with the same hash.
    earlier: Option<u32>,
}

impl Tasks {
    /// No tasks.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the task that a record states. If that fails, the replies to it are errors.
    pub fn add(&mut self, task: &Record<'_>) -> Result<(), RecordError> {
        let id = task.task_id().map_err(RecordError)?;
        if let Some(at) = self.position(&id) {
            let fault = format!("two tasks have the id {}", quoted(&id));
            self.places[at].shared = self.share(Err(fault.clone()));
            return Err(RecordError(fault));
        }
        let (own, shared) = match task.spec() {
            Ok(mut spec) => {
                let optimum = task.object()?;
                let optimum =
                    task.fields.find(&optimum, "optimum").and_then(crate::records::scalar);
                let own = json!([spec.from.take(), spec.to.take(), optimum]).to_string();
                (own, Ok(members(&spec, task.field("split"))))
            }
            Err(cause) => (String::new(), Err(format!("in the task {}, {cause}", quoted(&id)))),
        };
        let sizes = u32::try_from(id.len()).and_then(|it| Ok((it, self.places.len().try_into()?)));
        let (id_bytes, at) = sizes.map_err(|_| RecordError("the tasks are too many".into()))?;
        let (start, earlier) = (self.text.len(), self.last.insert(hash(&id), at));
        let place = Place { start, id_bytes, shared: self.share(shared.clone()), earlier };
        self.places.push(place);
        self.text.extend([id, own]);
        shared.map(drop).map_err(RecordError)
    }

    /// The record of the task with this id.
    pub(super) fn find(&self, id: &str) -> Result<Document<'static>, String> {
        let at = self.position(id).ok_or_else(|| format!("no task has the id {}", quoted(id)))?;
        let shared = self.shared[self.places[at].shared as usize].as_ref()?;
        let end = self.places.get(at + 1).map_or(self.text.len(), |next| next.start);
        let own = Document::new(self.text[self.id(at).end..end].into());
        let own = ["from", "to", "optimum"].into_iter().zip(own.root().items());
        let own: String = own.map(|(key, it)| format!("\"{key}\":{},", it.as_written())).collect();
        Ok(Document::new(format!("{{{own}{shared}}}").into()))
    }

    fn id(&self, at: usize) -> Range<usize> {
        let Place { start, id_bytes, .. } = self.places[at];
        start..start + id_bytes as usize
    }

    fn position(&self, id: &str) -> Option<usize> {
        let last = self.last.get(&hash(id)).copied();
        let alike = std::iter::successors(last, |&at| self.places[at as usize].earlier);
        alike.map(|at| at as usize).find(|&at| &self.text[self.id(at)] == id)
    }

    fn share(&mut self, shared: Result<String, String>) -> u32 {
        *self.indices.entry(shared).or_insert_with_key(|shared| {
            self.shared.push(shared.clone());
            self.shared.len() as u32 - 1
        })
    }
}

fn hash(id: &str) -> u32 {
    std::hash::BuildHasher::hash_one(&rustc_hash::FxBuildHasher, id) as u32
}

/// The JSON members that state `spec` and the `split`, which is JSON already.
fn members(spec: &PuzzleSpec, split: Option<String>) -> String {
    let mut members = json!(spec);
    members["split"] = split.and_then(|it| it.parse().ok()).unwrap_or(Value::Null);
    let object = members.to_string();
    object[1..object.len() - 1].to_owned()
}
