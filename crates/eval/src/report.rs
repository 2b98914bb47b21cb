//! What many verdicts come to, group by group. Memory grows only with the groups, and with the
//! different numbers of tokens and of first illegal moves.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use hanoi_check::{Status, Verdict};

/// 97.5% of a normal distribution lies below this many standard deviations.
const Z: f64 = 1.959_963_984_540_054;

/// A field's value, in the order of a report: 9 before 10, and missing ones last.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum GroupKey {
    /// A whole number.
    Whole(i64),
    /// Any other value that is no text, as JSON.
    Json(String),
    /// Text.
    Text(String),
    /// The record has no such field, or it is null.
    Missing,
}

impl GroupKey {
    /// The key of a value that is given as compact JSON.
    pub fn of(json: Option<&str>) -> Self {
        let Some(json) = json.filter(|json| *json != "null") else { return Self::Missing };
        // Data frames turn a column of whole numbers with gaps into 3.0.
        let whole = json.strip_suffix(".0").unwrap_or(json).parse().map(Self::Whole);
        whole.unwrap_or_else(|_| {
            serde_json::from_str(json).map_or_else(|_| Self::Json(json.into()), Self::Text)
        })
    }

    /// The value for people to read, unless it is missing.
    pub fn text(&self) -> Option<String> {
        match self {
            Self::Whole(number) => Some(number.to_string()),
            Self::Json(text) | Self::Text(text) => Some(text.clone()),
            Self::Missing => None,
        }
    }

    fn value(&self) -> Value {
        match self {
            Self::Whole(number) => json!(number),
            // A whole number too long for a double stays text.
            Self::Json(text) if text.bytes().all(|it| it.is_ascii_digit()) => json!(text),
            Self::Json(text) => text.parse().unwrap_or_else(|_| json!(text)),
            Self::Text(text) => json!(text),
            Self::Missing => Value::Null,
        }
    }
}

/// How often each number has come.
#[derive(Debug, Clone, Default, PartialEq)]
struct Frequencies(BTreeMap<u64, u64>);

impl Frequencies {
    fn add(&mut self, number: Option<u64>) {
        number.into_iter().for_each(|number| *self.0.entry(number).or_default() += 1);
    }

    /// Interpolated as numpy and R do.
    fn quartiles(&self) -> Option<[f64; 3]> {
        let last = self.0.values().sum::<u64>().checked_sub(1)?;
        let ranked = |rank: u64| {
            let mut passed = 0;
            let mut numbers = self.0.iter().skip_while(|(_, count)| {
                passed += **count;
                passed <= rank.min(last)
            });
            numbers.next().map_or(0.0, |(&number, _)| number as f64)
        };
        Some([1, 2, 3].map(|quarters| {
            let (rank, between) = (last * quarters / 4, (last * quarters % 4) as f64 / 4.0);
            ranked(rank) + between * (ranked(rank + 1) - ranked(rank))
        }))
    }
}

/// The verdicts of one group.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tally {
    statuses: BTreeMap<Status, u64>,
    score: f64,
    first_illegal: Frequencies,
    cut_off: u64,
    tokens: Frequencies,
}

impl Tally {
    /// Counts one more verdict.
    pub fn add(&mut self, verdict: &Verdict) {
        *self.statuses.entry(verdict.status).or_default() += 1;
        self.score += verdict.score;
        self.first_illegal.add(verdict.first_illegal.as_ref().map(|illegal| illegal.number));
        self.cut_off += u64::from(verdict.codes.iter().any(|code| code == "cut-off"));
        self.tokens.add(verdict.reply_tokens);
    }

    /// How many verdicts have this status.
    pub fn count(&self, status: Status) -> u64 {
        self.statuses.get(&status).copied().unwrap_or(0)
    }

    /// How many records were graded. A bad record says nothing about its answer, and is left out.
    pub fn records(&self) -> u64 {
        self.statuses.values().sum::<u64>() - self.count(Status::Error)
    }

    /// How many of them are solutions.
    pub fn solved(&self) -> u64 {
        self.count(Status::Optimal) + self.count(Status::Solved)
    }

    /// Their mean score.
    pub fn mean_score(&self) -> Option<f64> {
        (self.records() > 0).then(|| self.score / self.records() as f64)
    }

    /// The low end of the 95% Wilson interval, the share solved, and the high end.
    pub fn share(&self) -> Option<[f64; 3]> {
        let (all, solved) = (self.records() as f64, self.solved() as f64);
        let low = |hits: f64| {
            let spread = Z * (hits * (all - hits) / all + Z * Z / 4.0).sqrt();
            // Rounding must not lift the end of an interval off 0.
            if hits == 0.0 { 0.0 } else { (hits + Z * Z / 2.0 - spread) / (all + Z * Z) }
        };
        (all > 0.0).then(|| [low(solved), solved / all, 1.0 - low(all - solved)])
    }

    /// The quartiles of the first illegal move's number, interpolated as numpy and R do.
    pub fn quartiles(&self) -> Option<[f64; 3]> {
        self.first_illegal.quartiles()
    }

    /// How many replies ended at their token limit.
    pub fn cut_off(&self) -> u64 {
        self.cut_off
    }

    /// The median of the output tokens, among the records that give them.
    pub fn tokens_median(&self) -> Option<f64> {
        self.tokens.quartiles().map(|[_, median, _]| median)
    }
}

/// A [`Tally`] for each value of some fields.
///
/// ```
/// use hanoi::check::{Checker, GroupKey, Report};
///
/// let checker = Checker::new(&hanoi::Puzzle::classic(1)?, &hanoi::Limits::new());
/// let mut report = Report::new(vec!["model".into()]);
/// for answer in ["A to C", "A to B"] {
///     report.add(vec![GroupKey::Text("small".into())], &checker.check(answer));
/// }
/// assert_eq!(report.rows().next().unwrap()["share"], 0.5);
/// # Ok::<(), hanoi::PuzzleError>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Report {
    fields: Vec<String>,
    groups: BTreeMap<Vec<GroupKey>, Tally>,
}

const FIGURES: [&str; 13] = [
    "records",
    "solved",
    "share",
    "low",
    "high",
    "mean_score",
    "illegal",
    "first_illegal_q1",
    "first_illegal_median",
    "first_illegal_q3",
    "errors",
    "cut_off",
    "tokens_median",
];

impl Report {
    /// An empty report, whose groups have a key for each of these fields.
    pub fn new(fields: Vec<String>) -> Self {
        Self { fields, groups: BTreeMap::new() }
    }

    /// Counts a verdict in a group. Keys that are left out are missing.
    pub fn add(&mut self, mut group: Vec<GroupKey>, verdict: &Verdict) {
        group.resize(self.fields.len(), GroupKey::Missing);
        self.groups.entry(group).or_default().add(verdict);
    }

    /// The fields that tell the groups apart.
    pub fn fields(&self) -> &[String] {
        &self.fields
    }

    /// The groups, in the order of their keys.
    pub fn groups(&self) -> impl Iterator<Item = (&[GroupKey], &Tally)> {
        self.groups.iter().map(|(group, tally)| (&group[..], tally))
    }

    /// The names in each row: the fields, and then the figures.
    pub fn columns(&self) -> Vec<String> {
        let fields = self.fields.iter().map(|field| kept_name(field, &FIGURES));
        fields.chain(FIGURES.map(String::from)).collect()
    }

    /// A JSON object for each group. A figure that no record supports is null.
    pub fn rows(&self) -> impl Iterator<Item = Map<String, Value>> {
        let columns = self.columns();
        self.groups().map(move |(group, tally)| {
            let spread =
                |three: Option<[f64; 3]>| [0, 1, 2].map(|at| json!(three.map(|it| it[at])));
            let ([low, share, high], [q1, median, q3]) =
                (spread(tally.share()), spread(tally.quartiles()));
            let [records, solved, illegal, errors] = [
                tally.records(),
                tally.solved(),
                tally.count(Status::Illegal),
                tally.count(Status::Error),
            ]
            .map(Value::from);
            let figures = [
                records,
                solved,
                share,
                low,
                high,
                json!(tally.mean_score()),
                illegal,
                q1,
                median,
                q3,
                errors,
                json!(tally.cut_off()),
                json!(tally.tokens_median()),
            ];
            columns.iter().cloned().zip(group.iter().map(GroupKey::value).chain(figures)).collect()
        })
    }
}

/// What a record's field is called beside others whose names are `taken`.
pub fn kept_name(field: &str, taken: &[&str]) -> String {
    if taken.contains(&field) { format!("record_{field}") } else { field.to_owned() }
}
