//! `-o FILE`, and the format that it implies.

use std::path::PathBuf;

use anyhow::Result;
use clap::{ValueEnum, ValueHint};

use crate::output::Output;
use crate::report;

/// Extensions that promise a format which text would not keep.
const BINDING_EXTENSIONS: [&str; 9] =
    ["csv", "json", "svg", "dot", "png", "jpg", "gif", "pdf", "xlsx"];

#[derive(Debug, clap::Args)]
pub struct OutputArgs {
    /// Write to FILE, whole or not at all; its extension picks the format
    #[arg(short, long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub output: Option<PathBuf>,
}

impl OutputArgs {
    pub fn open(&self) -> Result<Output> {
        Output::open(self.output.as_deref())
    }

    /// The format that `--format` chose, or else the file's extension, or else `default`.
    pub fn format<F: ValueEnum>(&self, chosen: Option<F>, default: F) -> Result<F> {
        if let Some(format) = chosen {
            return Ok(format);
        }
        let extension = self.output.as_deref().and_then(|path| path.extension()?.to_str());
        let extension = extension.unwrap_or_default().to_ascii_lowercase();
        let name = match extension.as_str() {
            "txt" => "text",
            "gv" => "dot",
            "jsonl" => "json",
            other => other,
        };
        match F::from_str(name, true) {
            Ok(format) => Ok(format),
            Err(_) if BINDING_EXTENSIONS.contains(&name) => {
                let values = F::value_variants().iter().filter_map(F::to_possible_value);
                let names: Vec<String> = values.map(|value| value.get_name().into()).collect();
                Err(report::refusal(
                    format!("this command cannot write a .{extension} file"),
                    format!("its formats are {}; --format picks one", names.join(", ")),
                ))
            }
            Err(_) => Ok(default),
        }
    }
}
