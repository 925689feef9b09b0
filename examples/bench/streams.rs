//! Whole runs of the program: its start, `judge` on a large file, and growth with the input.

use std::process::{Command, Stdio};
use std::time::Duration;

use crate::bench::{Bench, Result, medians, millis, seconds};
use crate::{Row, Target};

const LARGE: usize = 50_000_000;

pub fn start(bench: &Bench) -> Result<Vec<Row>> {
    let mut kote = bench.kote(&["transpose", "C", "1"]);
    let mut nothing = bench.command(which::which("true")?);
    let times = medians(1001, || Ok([seconds(&mut kote)?, seconds(&mut nothing)?]))?;
    Ok(vec![time_ratio("`kote transpose C 1`, whole process", "`true`", times, 2.0)])
}

pub fn judge(bench: &Bench) -> Result<Vec<Row>> {
    let mut kote = bench.kote(&["judge", "transpose", "large.txt"]);
    let mut wc = bench.command("wc");
    wc.env("LC_ALL", "C").args(["-w", "large.txt"]);
    let mut rows = Vec::new();
    for (melodies, options) in [("1 to 6 notes", "--size small"), ("1 to 1,000 notes", "")] {
        let text = repeated(&judge_text(bench, "transpose", options)?, LARGE);
        bench.write("large.txt", &text)?;
        let times = medians(9, || Ok([seconds(&mut kote)?, seconds(&mut wc)?]))?;
        let work = format!("`judge transpose`, {} MB, melodies of {melodies}", text.len() / 1_000_000);
        rows.push(time_ratio(&work, "`LC_ALL=C wc -w`", times, 1.0));
    }
    if cfg!(target_os = "linux") {
        let peak = peak_mebibytes(&mut kote)?;
        rows.push(Row {
            work: "the same, peak memory".into(),
            kote: format!("{peak:.1} MiB"),
            beside: String::new(),
            figure: peak,
            unit: " MiB",
            target: Target::AtMost(16.0),
        });
    }
    Ok(rows)
}

pub fn scaling(bench: &Bench) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for problem in ["transpose", "wheel", "crane"] {
        rows.push(tenfold(bench, &["judge", problem], &judge_text(bench, problem, "")?, LARGE)?);
    }
    let script = "transpose C# Db 3 => E E\nwheel 3 1 A 1 B => BA?\ncrane [[0,0],[1,1]] [1,2] => 2\n";
    rows.push(tenfold(bench, &["run"], script, LARGE / 10)?);
    Ok(rows)
}

fn tenfold(bench: &Bench, command: &[&str], text: &str, bytes: usize) -> Result<Row> {
    let small = repeated(text, bytes / 10);
    bench.write("small.txt", &small)?;
    bench.write("large.txt", &small.repeat(10))?;
    let time = |file| seconds(bench.kote(command).arg(file));
    // Ten small runs around each large one take as long as it does, and so meet the same noise.
    let five_small = || (0..5).map(|_| time("small.txt")).sum::<Result<f64>>();
    let times = medians(7, || {
        let (before, large, after) = (five_small()?, time("large.txt")?, five_small()?);
        Ok([large, (before + after) / 10.0])
    })?;
    let work = format!("`{}`, {} MB", command.join(" "), small.len() * 10 / 1_000_000);
    Ok(time_ratio(&work, "a tenth of it", times, 11.0))
}

fn time_ratio(work: &str, baseline: &str, [kote, other]: [f64; 2], most: f64) -> Row {
    Row {
        work: work.into(),
        kote: millis(kote),
        beside: format!("{baseline}: {}", millis(other)),
        figure: kote / other,
        unit: "× the time",
        target: Target::AtMost(most),
    }
}

/// Enough different cases that a branch predictor cannot learn them.
fn judge_text(bench: &Bench, problem: &str, options: &str) -> Result<String> {
    Ok(bench.inputs(problem, options, 2000)?.concat().replace("***\n", ""))
}

/// The fewest whole copies of `text` that reach `bytes`.
fn repeated(text: &str, bytes: usize) -> String {
    text.repeat(bytes.div_ceil(text.len()))
}

/// The kernel's high-water mark, as last seen before the process ended.
fn peak_mebibytes(command: &mut Command) -> Result<f64> {
    let mut child = command.stdout(Stdio::null()).spawn()?;
    let mut peak = None;
    while child.try_wait()?.is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))?;
        let mark = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        peak = mark.and_then(|kibibytes| kibibytes.trim().parse::<f64>().ok()).or(peak);
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(peak.ok_or("the process ended before its memory was read")? / 1024.0)
}
