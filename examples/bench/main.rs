//! Measures the release binary against its speed targets: `cargo run --release --example bench [NAME…]`.
//! The method is described in docs/performance.md.

mod bench;
mod keystroke;
mod streams;
mod stress;

use std::process::ExitCode;

use bench::{Bench, Result};

type Measure = fn(&Bench) -> Result<Vec<Row>>;

const MEASURES: &[(&str, Measure)] = &[
    ("stress-python", stress::python),
    ("stress-java", stress::java),
    ("stress-cpp", stress::cpp),
    ("judge", streams::judge),
    ("start", streams::start),
    ("keystroke", keystroke::measure),
    ("scaling", streams::scaling),
];

/// A line of the table.
struct Row {
    work: String,
    kote: String,
    beside: String,
    figure: f64,
    unit: &'static str,
    target: Target,
}

enum Target {
    AtLeast(f64),
    AtMost(f64),
    None,
}

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::FAILURE
    })
}

fn run() -> Result<ExitCode> {
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    if let Some(unknown) = wanted.iter().find(|part| !MEASURES.iter().any(|(name, _)| name.contains(*part))) {
        let names: Vec<&str> = MEASURES.iter().map(|(name, _)| *name).collect();
        return Err(format!("nothing is named `{unknown}`; choose from {}", names.join(", ")).into());
    }
    let bench = Bench::build()?;
    println!("{} {}, {} cores\n", std::env::consts::OS, std::env::consts::ARCH, bench.cores);
    println!("| Work | kote | Beside | Result | Target |\n|---|---|---|---|---|");
    let mut code = ExitCode::SUCCESS;
    for (name, measure) in MEASURES {
        if !wanted.is_empty() && !wanted.iter().any(|part| name.contains(part)) {
            continue;
        }
        match measure(&bench) {
            Ok(rows) => rows.iter().for_each(Row::print),
            Err(error) => {
                eprintln!("error: {name} was not measured: {error}");
                code = ExitCode::FAILURE;
            }
        }
    }
    Ok(code)
}

impl Row {
    fn print(&self) {
        let Self { work, kote, beside, figure, unit, .. } = self;
        let verdict = |met| if met { "met" } else { "**missed**" };
        let target = match self.target {
            Target::AtLeast(least) => format!("≥ {least}{unit}, {}", verdict(*figure >= least)),
            Target::AtMost(most) => format!("≤ {most}{unit}, {}", verdict(*figure <= most)),
            Target::None => String::new(),
        };
        println!("| {work} | {kote} | {beside} | {figure:.2}{unit} | {target} |");
    }
}
