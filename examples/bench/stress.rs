//! `stress` on right solutions, beside bare process starts and beside the classic shell loop.

use std::fs::File;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crate::bench::{Bench, ROOT, Result, json_lines, medians, output, seconds};
use crate::{Row, Target};

const CASES: &str = "3000";
const BARE_TIME: Duration = Duration::from_secs(3);
const LOOP_CASES: u32 = 40;

/// Takes kote, a count and the solution's command. kote is far quicker than the usual Python
/// generator and reference solution, so this flatters the loop.
const SHELL_LOOP: &str = r#"
    set -e; kote=$1; count=$2; shift 2
    for seed in $(seq "$count"); do
        printf 'gen wheel --seed %s\ninput $ in --force\n' "$seed" | "$kote"
        "$kote" judge wheel in > expected
        "$@" < in > actual
        diff expected actual
    done"#;

pub fn python(bench: &Bench) -> Result<Vec<Row>> {
    // The name on PATH may be a version manager's shim, which is slower than the interpreter.
    let python = output(bench.command("python3").args(["-c", "import sys; print(sys.executable)"]))?;
    let source = solution("wheel.py");
    compare(bench, "Python", &source, &[python.trim(), &source], 6.0)
}

pub fn java(bench: &Bench) -> Result<Vec<Row>> {
    let source = solution("Wheel.java");
    output(bench.command("javac").args(["-encoding", "UTF-8", "-d", "classes", &source]))?;
    compare(bench, "Java", &source, &["java", "-cp", "classes", "Wheel"], 25.0)
}

pub fn cpp(bench: &Bench) -> Result<Vec<Row>> {
    let (source, program) = (solution("wheel.cpp"), bench.folder().join("wheel").display().to_string());
    output(bench.command("g++").args(["-O2", "-o", &program, &source]))?;
    compare(bench, "C++", &source, &[&program], 0.8)
}

fn solution(name: &str) -> String {
    format!("{ROOT}/examples/solutions/{name}")
}

fn compare(bench: &Bench, language: &str, source: &str, direct: &[&str], target: f64) -> Result<Vec<Row>> {
    let texts = bench.inputs("wheel", "", 100)?;
    let inputs = texts.iter().enumerate().map(|(index, text)| bench.write(&format!("{index}.in"), text));
    let inputs = inputs.collect::<Result<Vec<_>>>()?;
    let [kote, bare, classic] = medians(3, || {
        Ok([stress_rate(bench, source)?, bare_rate(bench, direct, &inputs)?, loop_rate(bench, direct)?])
    })?;
    let row = |name, rate: f64, target| Row {
        work: format!("`stress`, {CASES} cases, {language}"),
        kote: format!("{kote:.0} cases/s"),
        beside: format!("{name}: {rate:.0}/s"),
        figure: kote / rate,
        unit: "×",
        target,
    };
    Ok(vec![row("bare starts", bare, Target::AtLeast(target)), row("shell loop", classic, Target::None)])
}

fn stress_rate(bench: &Bench, source: &str) -> Result<f64> {
    let start = Instant::now();
    let report =
        output(&mut bench.kote(&["--json", "stress", "wheel", source, "--seed", "1", "--cases", CASES]))?;
    let elapsed = start.elapsed().as_secs_f64();
    let cases = json_lines(&report)?.last().and_then(|report| report["cases"].as_f64());
    Ok(cases.ok_or("the report has no count of cases")? / elapsed)
}

/// Starts a second on all cores, with nothing generated and nothing checked.
fn bare_rate(bench: &Bench, direct: &[&str], inputs: &[PathBuf]) -> Result<f64> {
    let one_core = || -> Result<f64> {
        let (start, mut runs) = (Instant::now(), 0);
        while start.elapsed() < BARE_TIME {
            seconds(
                bench.command(direct[0]).args(&direct[1..]).stdin(File::open(&inputs[runs % inputs.len()])?),
            )?;
            runs += 1;
        }
        Ok(runs as f64 / start.elapsed().as_secs_f64())
    };
    std::thread::scope(|scope| {
        let workers: Vec<_> = (0..bench.cores).map(|_| scope.spawn(one_core)).collect();
        workers.into_iter().map(|worker| worker.join().map_err(|_| "a worker panicked")?).sum()
    })
}

fn loop_rate(bench: &Bench, direct: &[&str]) -> Result<f64> {
    let mut shell = bench.command("sh");
    shell.args(["-c", SHELL_LOOP, "sh"]).arg(&bench.binary).arg(LOOP_CASES.to_string()).args(direct);
    Ok(f64::from(LOOP_CASES) / seconds(&mut shell)?)
}
