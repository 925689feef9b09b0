//! How a solution's time grows with the size of its input, measured at doubling sizes in one shape.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::judge::{Halt, Input};
use crate::problems::{AnyCase, Measure, MeasureKind};
use crate::runner::{CodeLine, Ending, Mode, Request};
use crate::search::CaseRunner;
use crate::search::budget::{GROWTH_FLOOR, GROWTH_LIMIT, GROWTH_NAMES, GROWTH_TOP};

/// How far the slope between two sizes may be from the whole curve's.
const MAX_BEND: f64 = 0.45;
/// A steeper curve is more likely exponential, and a flatter one has another cause.
const EXPONENTS: RangeInclusive<f64> = 0.7..=4.4;
const MAX_ROWS: usize = 4;
/// How often the sizes are timed at most, while their power is not a whole number.
const MAX_ROUNDS: usize = 3;

/// A size, and the CPU time that it took.
type Row = (u64, Duration);

#[derive(Clone)]
pub struct Growth {
    /// The name that the time grows with.
    pub measure: Measure,
    place: usize,
    shape: AnyCase,
    /// Sizes with their CPU time, less start-up.
    pub rows: Vec<Row>,
    pub exponent: f64,
    /// Where most of the time goes.
    pub line: Option<CodeLine>,
}

impl Growth {
    /// In the shape of `slow`. `None` if the times fit no curve.
    pub fn measure(runner: &CaseRunner, slow: &Input) -> Result<Option<Self>, Halt> {
        let mut names: Vec<(usize, &Measure)> =
            slow.measures.iter().enumerate().filter(|(_, one)| one.value >= 16).collect();
        names.sort_by_key(|&(place, one)| {
            (one.value <= runner.largest_quick(place), one.kind != MeasureKind::Count, Reverse(one.value))
        });
        for (place, measure) in names.into_iter().take(GROWTH_NAMES) {
            let start = runner.largest_quick(place).min(measure.value / 8) / 8;
            let time = |size| time_at(runner, &slow.case, place, size);
            if let Some((rows, exponent)) = curve(start, measure.limit, time)? {
                let (measure, shape) = (measure.clone(), slow.case.clone());
                return Ok(Some(Self { measure, place, shape, rows, exponent, line: None }));
            }
        }
        Ok(None)
    }

    pub fn seconds_at(&self, size: u64) -> f64 {
        let (largest, time) = self.rows[self.rows.len() - 1];
        time.as_secs_f64() * (size as f64 / largest as f64).powf(self.exponent)
    }

    /// A case of the same shape that should take far longer than `limit`, if the limits allow one.
    pub fn case_past(&self, limit: Duration) -> Option<Input> {
        let (largest, time) = self.rows[self.rows.len() - 1];
        let size =
            largest as f64 * (4.0 * limit.as_secs_f64() / time.as_secs_f64()).powf(self.exponent.recip());
        let size = (size as u64).clamp(self.measure.value, self.measure.limit.max(self.measure.value));
        let is_worth_a_run = size > self.measure.value && self.seconds_at(size) > limit.as_secs_f64() / 2.0;
        is_worth_a_run.then(|| self.shape.resized(self.place, size).map(Input::new))?
    }

    pub fn find_line(&mut self, runner: &CaseRunner, slow: &Input) {
        let request = Request {
            mode: Mode::Judge,
            input: &slow.text,
            time_limit: 4 * GROWTH_TOP,
            ..Request::default()
        };
        self.line = runner.solution.busiest_line(&request).ok().flatten();
    }
}

/// The size that could be made, and its CPU time. `None` unless the run ends well.
fn time_at(runner: &CaseRunner, shape: &AnyCase, place: usize, size: u64) -> Result<Option<Row>, Halt> {
    let Some(input) = shape.resized(place, size).map(Input::new) else { return Ok(None) };
    let trial = runner.time(input, GROWTH_LIMIT.min(runner.full_limit))?;
    Ok(trial
        .filter(|trial| trial.run.ending == Ending::Finished)
        .map(|trial| (trial.input.measures[place].value, trial.run.cpu_time.unwrap_or(trial.run.elapsed))))
}

/// The rows and their power. A busy machine bends a whole power into a fraction, so a fraction must come out
/// twice in a row. Noise only adds time, so each size keeps its least.
fn curve(
    start: u64,
    limit: u64,
    mut time: impl FnMut(u64) -> Result<Option<Row>, Halt>,
) -> Result<Option<(Vec<Row>, f64)>, Halt> {
    let mut least: BTreeMap<u64, Duration> = BTreeMap::new();
    let mut least_time = |size| {
        Ok(time(size)?.map(|(size, time)| {
            (size, *least.entry(size).and_modify(|earlier| *earlier = time.min(*earlier)).or_insert(time))
        }))
    };
    let mut earlier: Option<f64> = None;
    for _ in 0..MAX_ROUNDS {
        let rows = climb(start, limit, &mut least_time)?;
        let Some(power) = exponent(&rows) else { break };
        if power.fract() == 0.0 || earlier.replace(power) == Some(power) {
            return Ok(Some((rows, power)));
        }
    }
    Ok(None)
}

/// The rows that stand clear of the noise, by rising size.
fn climb(
    start: u64,
    limit: u64,
    mut time: impl FnMut(u64) -> Result<Option<Row>, Halt>,
) -> Result<Vec<Row>, Halt> {
    // The start-up is taken from every other time, so a slow one would bend the whole curve.
    let (Some(one), Some(other)) = (time(1)?, time(1)?) else { return Ok(Vec::new()) };
    let (least, start_up) = one.min(other);
    if start_up > GROWTH_LIMIT / 2 {
        return Ok(Vec::new());
    }
    let floor = GROWTH_FLOOR + start_up / 8;
    let work_at = |size| Ok(time(size)?.map(|(size, time)| (size, time.saturating_sub(start_up))));
    let smallest = (2 * least).max(4);
    rows_around(start.max(smallest), smallest..=limit, floor, work_at)
}

/// Up from the size `first` until the work is long, and down from it until the work is lost under `floor`.
fn rows_around(
    first: u64,
    sizes: RangeInclusive<u64>,
    floor: Duration,
    mut work_at: impl FnMut(u64) -> Result<Option<Row>, Halt>,
) -> Result<Vec<Row>, Halt> {
    let ((smallest, limit), top) = (sizes.into_inner(), GROWTH_TOP.max(12 * floor));
    let mut rows: Vec<Row> = Vec::new();
    let mut size = first;
    while size <= limit {
        let Some((real_size, work)) = work_at(size)? else { break };
        if rows.last().is_some_and(|&(earlier, _)| real_size <= earlier) {
            break;
        }
        rows.push((real_size, work));
        if work >= top || size == limit {
            break;
        }
        size = size.saturating_mul(if work < floor / 4 { 4 } else { 2 }).min(limit);
    }
    // A size that was quick in another shape may be slow in this one.
    size = if rows.is_empty() { first / 8 } else { first / 2 };
    while size >= smallest && rows.len() < MAX_ROWS && rows.iter().all(|row| row.1 >= 2 * floor) {
        let Some(row) = work_at(size)? else { break };
        rows.insert(0, row);
        size /= 2;
    }
    // A steep curve leaves the noise late, so it needs a size in between.
    if let [.., (below, _), (above, work)] = rows[..]
        && rows.iter().filter(|row| row.1 >= floor).count() < 3
        && work >= floor
    {
        rows.extend(work_at((below as f64 * above as f64).sqrt() as u64)?);
    }
    rows.sort_unstable();
    rows.dedup_by_key(|row| row.0);
    rows.retain(|row| row.1 >= floor);
    Ok(rows.split_off(rows.len().saturating_sub(MAX_ROWS)))
}

/// The power of the size that the times follow, if they follow one.
fn exponent(rows: &[Row]) -> Option<f64> {
    let slope = |from: &Row, to: &Row| {
        (to.1.as_secs_f64() / from.1.as_secs_f64()).ln() / (to.0 as f64 / from.0 as f64).ln()
    };
    // The smallest row is the noisiest, so three others are enough.
    let fit = |rows: &[Row]| {
        let [first, _, .., last] = rows else { return None };
        let whole = slope(first, last);
        let is_straight = rows.windows(2).all(|pair| (slope(&pair[0], &pair[1]) - whole).abs() <= MAX_BEND);
        (is_straight && EXPONENTS.contains(&whole)).then_some(whole)
    };
    let whole = fit(rows).or_else(|| fit(rows.get(1..)?))?;
    Some(if (whole - whole.round()).abs() <= 0.3 { whole.round() } else { (whole * 10.0).round() / 10.0 })
}

#[test]
fn only_times_that_follow_a_power_have_an_exponent() {
    let of = |times: &[u64]| {
        let rows = (0..).zip(times).map(|(step, &time)| (1000 << step, Duration::from_millis(time)));
        exponent(&rows.collect::<Vec<_>>())
    };
    assert_eq!(
        [of(&[15, 58, 245]), of(&[20, 43, 90, 190]), of(&[30, 10, 80, 650])],
        [Some(2.0), Some(1.0), Some(3.0)]
    );
    assert_eq!([of(&[15, 60]), of(&[50, 52, 51]), of(&[10, 20, 900]), of(&[6, 300, 15_000])], [None; 4]);
}

#[test]
fn a_curve_is_found_from_whatever_size_comes_first() {
    for power in [2, 3] {
        let work = |size: u64| Duration::from_secs_f64((size as f64 / 5000.0).powi(power));
        let work_at = |size| Ok(Some((size, work(size))).filter(|row| row.1 < GROWTH_LIMIT));
        for first in [4, 300, 3125, 25_000] {
            let rows = rows_around(first, 4..=200_000, GROWTH_FLOOR, work_at).ok().unwrap();
            assert_eq!(exponent(&rows), Some(power.into()), "from {first}: {rows:?}");
        }
    }
}

#[test]
fn a_fraction_of_a_power_is_told_only_if_it_repeats() {
    // `noise` is added to each start-up in turn, which makes the small sizes look quick.
    let power_of = |power: f64, noise: &[u64]| {
        let mut noise = noise.iter();
        let time = |size: u64| {
            let start_up = 20 + if size == 1 { *noise.next().unwrap_or(&0) } else { 0 };
            let work = Duration::from_secs_f64((size as f64 / 12_000.0).powf(power));
            Ok(Some((size, Duration::from_millis(start_up) + work)))
        };
        curve(500, 100_000, time).ok().unwrap().map(|(_, power)| power)
    };
    assert_eq!(
        [power_of(2.0, &[19]), power_of(2.0, &[16, 16]), power_of(1.5, &[])],
        [2.0, 2.0, 1.5].map(Some)
    );
    assert_eq!(power_of(2.0, &[16, 16, 14, 14, 12, 12]), None);
}
