//! Lays a layout beside the statement's parts, to name its values and to tell how well the two agree.
//!
//! Each step is matched with a part, in order. Points are in the units of `costs`.

use std::collections::BTreeSet;

use super::costs::when;
use super::mentions::{Mention, Mentions, counts_something, is_index};
use super::reading::Reading;
use super::skeleton::{After, Array, Block, Count, End, Layout, Shape, Slot, Step};
use super::wording::{LineWording, Wording};
use crate::pages::statement::{Part, SYMBOL, Statement, Symbol, symbols_in};
use crate::pages::text::number;
use crate::pages::variable::is_a_number;

/// So many of a step's lines show what kind of values it has.
const MAX_LINES: usize = 20;
/// How many parts may lie unused between two lines.
const MAX_SKIPPED: usize = 4;

#[derive(Clone, Default)]
pub struct Naming {
    /// The higher, the better.
    pub agreement: i32,
    pub steps: Vec<NamedStep>,
    /// The statement counts or ends some lines otherwise than the layout does.
    pub is_contradicted: bool,
}

#[derive(Clone)]
pub struct NamedStep {
    pub part: usize,
    /// One for each value on the line.
    pub mentions: Vec<Option<Mention>>,
    /// The words for each value, if the part lists as many things as the line has.
    pub listed: Vec<String>,
    /// The part has fewer symbols than the line has values, so they may stand elsewhere on it.
    pub is_doubtful: bool,
    /// What the part calls the length of an array that no value counts.
    pub open_length: Option<String>,
    /// For an array, whether the part gives its length or calls it a grid.
    pub is_told_as_array: bool,
}

pub struct Namer<'a> {
    parts: &'a [Part],
    mentions: &'a Mentions,
    wording: &'a Wording,
}

impl<'a> Namer<'a> {
    pub fn new(statement: &'a Statement, mentions: &'a Mentions, wording: &'a Wording) -> Self {
        Self { parts: &statement.parts, mentions, wording }
    }

    pub fn name(&self, layout: &Layout, reading: &Reading) -> Naming {
        // For each part, the best naming so far whose last step is matched with it.
        let mut best = vec![Naming::default()];
        for step in 0..layout.steps.len() {
            let (width, lines) = (layout.width(step, reading), reading.lines(step));
            let is_a_word = |column: usize| {
                let shape = layout.steps[step].shape;
                lines
                    .iter()
                    .take(MAX_LINES)
                    .flat_map(|line| shape.values(line, column))
                    .any(|value| !is_a_number(value))
            };
            let words: Vec<bool> = (0..width).map(is_a_word).collect();
            let best_ending_at = |part: usize| {
                let reach = part.saturating_sub(MAX_SKIPPED)..=part;
                let earlier = best.iter().filter(|naming| reach.contains(&naming.last_part().unwrap_or(0)));
                earlier
                    .map(|naming| self.extended(naming, layout, &words, part))
                    .max_by_key(|naming| naming.agreement)
            };
            best = (0..self.parts.len()).filter_map(best_ending_at).collect();
        }
        for naming in &mut best {
            let has_open_end = layout.block.as_ref().is_some_and(|block| block.end == End::Input);
            naming.is_contradicted |= has_open_end && !self.wording.speaks_of_open_end;
            let is_no_count = |slot: Slot| naming.mention(slot).is_some_and(|mention| mention.is_no_count);
            naming.agreement -= when(layout.counts().flat_map(Count::slots).any(is_no_count), 40);
            naming.agreement += self.points_for_block(layout) - self.skipping_cost(naming, self.parts.len());
        }
        best.into_iter().rev().max_by_key(|naming| naming.agreement).unwrap_or_default()
    }

    /// `earlier`, with its next step matched with `part`. `words` tells which of its columns are no numbers.
    fn extended(&self, earlier: &Naming, layout: &Layout, words: &[bool], part: usize) -> Naming {
        let (index, width) = (earlier.steps.len(), words.len());
        let (step, told) = (layout.steps[index], &self.parts[part]);
        let mut points = -self.skipping_cost(earlier, part);
        let mut symbols: Vec<&Mention> = self.mentions.by_part[part].iter().collect();
        // As in `다섯 줄에 걸쳐 L, A, B, C, D`.
        let has_a_line_each = step == Step { times: None, shape: Shape::Values(1) }
            && !layout.is_repeated(index)
            && symbols.len() > 2
            && told
                .count
                .as_deref()
                .and_then(number)
                .map_or(told.has_one_on_each_line, |lines| lines == symbols.len());
        points -=
            when(earlier.last_part() == Some(part) && !has_a_line_each, 16) + when(!told.names_a_line, 4);
        symbols.retain(|one| !(earlier.has(&one.symbol) || step.array().is_some() && is_index(&one.symbol)));
        let is_open = step.array().is_some_and(|array| array.length.is_none());
        let is_free = |said: &&String| regex!("^[A-Za-z]$").is_match(said) && !earlier.has(said);
        let open_length = self.wording.parts[part].lengths.iter().find(is_free).filter(|_| is_open).cloned();
        symbols.retain(|one| Some(&one.symbol) != open_length.as_ref());
        if has_a_line_each {
            symbols.truncate(1);
        } else if width == 2 && symbols.iter().take_while(|one| is_index(&one.symbol)).count() == 2 {
            // In `두 정수 i와 j` they are the values, whatever they index later.
            symbols.truncate(2);
        } else if symbols.len() > width {
            symbols.retain(|one| !is_index(&one.symbol));
        }
        let is_as_long = |list: &&Vec<String>| list.len() == width && step.shape != Shape::Forms;
        let listed = self.wording.parts[part].lists.iter().find(is_as_long).cloned().unwrap_or_default();
        let in_their_places = in_their_places(&symbols, &listed)
            .or_else(|| on_the_numbers(&symbols, words).filter(|_| step.shape != Shape::Forms));
        points += if in_their_places.is_some() {
            6 + 5 * width as i32
        } else {
            points_for_symbols(&symbols, width)
        };
        // What is told of each test does not stand before the tests.
        let is_before_tests = layout
            .block
            .as_ref()
            .is_some_and(|block| block.is_tests && index < block.start && block.start == 1);
        points -= when(is_before_tests && told.is_of_each_test, 90);
        // Lines that each have their own symbols are no repeat.
        points -= when(matches!(step.times, Some(Count::Fixed(count)) if symbols.len() == count * width), 45);
        keep_likeliest(&mut symbols, step, width);
        let is_single = step.array().is_none() && !layout.is_repeated(index) && !layout.is_in_block(index);
        points -= when(is_single && matches!(symbols[..], [only] if only.is_indexed), 15);

        let mut naming = earlier.clone();
        let is_doubtful = symbols.len() < width && in_their_places.is_none();
        let in_order = || (0..width).map(|column| symbols.get(column).map(|&one| one.clone())).collect();
        let mentions: Vec<Option<Mention>> = in_their_places.unwrap_or_else(in_order);
        let list = mentions.iter().position(|one| one.as_ref().is_some_and(|one| one.is_a_list));
        points -= when(step.array().zip(list).is_some_and(|(array, column)| !array.has_column(column)), 40);
        naming.steps.push(NamedStep {
            part,
            mentions,
            listed,
            is_doubtful,
            open_length,
            is_told_as_array: false,
        });
        points += if has_a_line_each { 0 } else { naming.points_for_repeat(layout, told) };
        points += naming.points_for_shape(step, &self.wording.parts[part]);
        naming.agreement += points;
        naming
    }

    /// The cost of leaving the parts between the naming's last and `next` unused.
    fn skipping_cost(&self, naming: &Naming, next: usize) -> i32 {
        let cost = |part: usize| {
            let symbols = self.mentions.by_part[part].iter().filter(|mention| mention.is_bounded).count();
            let Part { names_a_line, is_repeated, .. } = self.parts[part];
            when(names_a_line, 8) + when(is_repeated, 8) + 4 * symbols.min(2) as i32
        };
        (naming.last_part().map_or(0, |last| last + 1)..next).map(cost).sum()
    }

    fn points_for_block(&self, layout: &Layout) -> i32 {
        let either = |is_said: bool, said: i32, unsaid: i32| if is_said { said } else { unsaid };
        let for_end = |end: &End| match end {
            End::Line(_) => either(self.wording.speaks_of_an_ending, 25, -25),
            End::Input => either(self.wording.speaks_of_open_end, 35, -10),
            End::Count(_) => 0,
        };
        let for_tests = |block: &Block| {
            either(self.wording.speaks_of_tests, either(block.end.count().is_some(), 55, 35), -12)
        };
        layout.ends().map(for_end).sum::<i32>()
            + layout.block.iter().filter(|block| block.is_tests).map(for_tests).sum::<i32>()
    }
}

fn points_for_symbols(symbols: &[&Mention], width: usize) -> i32 {
    let bounded = symbols.iter().filter(|mention| mention.is_bounded).count();
    match symbols.len() {
        0 => 0,
        count if count == width || bounded == width => 6 + 7 * width as i32,
        count if count > width => -6 * bounded.saturating_sub(width) as i32,
        _ => -6,
    }
}

/// Where only some of the `listed` things have a symbol, as in `시작점, 끝점, 시간 T`: that of each.
fn in_their_places(symbols: &[&Mention], listed: &[String]) -> Option<Vec<Option<Mention>>> {
    let mut places = vec![None; listed.len()];
    for &mention in symbols {
        let has_it = |thing: &String| {
            let mut words =
                regex!(SYMBOL).find_iter(thing).filter(|word| !counts_something(&thing[word.end()..]));
            words.any(|word| Symbol::new(word.as_str()).name == mention.symbol)
        };
        match listed.iter().position(has_it) {
            Some(at) if places[at].is_none() => places[at] = Some(mention.clone()),
            None if !mention.is_bounded => {}
            _ => return None,
        }
    }
    (places.iter().any(Option::is_some) && places.iter().any(Option::is_none)).then_some(places)
}

/// Where a line has words and numbers, and only the numbers have symbols: that of each value.
fn on_the_numbers(symbols: &[&Mention], words: &[bool]) -> Option<Vec<Option<Mention>>> {
    let mut bounded = symbols.iter().filter(|one| one.is_bounded);
    let numbers = words.iter().filter(|&&is_a_word| !is_a_word).count();
    let fits = (1..words.len()).contains(&numbers)
        && bounded.clone().count() == numbers
        && bounded.clone().all(|one| one.is_a_number)
        && (symbols.len() != words.len()
            || symbols.iter().zip(words).any(|(one, &is_a_word)| one.is_bounded && is_a_word));
    fits.then(|| {
        words
            .iter()
            .map(|&is_a_word| if is_a_word { None } else { bounded.next().map(|&one| one.clone()) })
            .collect()
    })
}

/// Where a part has more symbols than the line has values, drops the least likely.
fn keep_likeliest(symbols: &mut Vec<&Mention>, step: Step, width: usize) {
    if symbols.iter().filter(|mention| mention.is_bounded).count() >= width {
        symbols.retain(|mention| mention.is_bounded);
    }
    if step.array().is_some() && width == 1 && symbols.iter().any(|mention| mention.is_indexed) {
        symbols.retain(|mention| mention.is_indexed);
    }
}

impl Naming {
    fn last_part(&self) -> Option<usize> {
        self.steps.last().map(|step| step.part)
    }

    fn mention(&self, slot: Slot) -> Option<&Mention> {
        self.steps.get(slot.step)?.mentions.get(slot.column)?.as_ref()
    }

    fn has(&self, symbol: &str) -> bool {
        self.steps.iter().flat_map(|step| &step.mentions).flatten().any(|mention| mention.symbol == symbol)
    }

    /// How well the way that the last step is repeated agrees with its part.
    fn points_for_repeat(&mut self, layout: &Layout, told: &Part) -> i32 {
        let index = self.steps.len() - 1;
        let step = layout.steps[index];
        // A block or a group of one line is told of as a repeated line.
        let block =
            layout.block.as_ref().filter(|block| block.start == index && index + 1 == layout.steps.len());
        let group = layout.group.as_ref().filter(|group| group.steps == (index..index + 1));
        let block = group.map(|group| &group.end).or(block.map(|block| &block.end));
        let rounds = block.and_then(End::count);
        let points = match (told.is_repeated, step.times.is_some()) {
            (true, true) => 15,
            (true, false) if block.is_some() => 12,
            // A few lines may each be a step.
            (true, false) if told.count.as_deref().and_then(number).is_some_and(|count| count <= 3) => 0,
            (true, false) => -15,
            (false, true) if told.is_one_line => -40,
            (false, true) => -8,
            (false, false) => 0,
        };
        let Some((times, said)) = step.times.or(rounds).zip(told.count.as_deref()) else { return points };
        self.name_count(times, said);
        // From line N+2 to line N+M+1 there are M lines.
        let start = told.start.as_deref().unwrap_or("");
        let said = symbols_in(start).fold(said.to_owned(), |said, letter| said.replacen(letter, "0", 1));
        let for_count = self.points_for_count(times, &said, !told.counts_to_a_line);
        // `두 줄` may be two lines that are each repeated.
        self.is_contradicted |= for_count < 0 && said != "두";
        points + for_count
    }

    fn points_for_shape(&mut self, step: Step, wording: &LineWording) -> i32 {
        let is_repeated = step.times.is_some();
        match step.shape {
            Shape::Array(Array { length: None, before, after, columns }) => {
                let is_marked =
                    matches!(after, After::Mark(mark) if wording.end_marks.iter().any(|said| said == mark));
                let is_counted = !wording.widths.is_empty() || !wording.lengths.is_empty();
                let Some(named) = self.steps.last_mut() else { return 0 };
                named.is_told_as_array = is_marked || named.open_length.is_some();
                self.is_contradicted |= !named.is_told_as_array;
                // As in `시간과 건물들의 번호`: one value, and then the list.
                let is_listed_last = is_repeated
                    && (before, columns) == (1, 1)
                    && named.listed.last().is_some_and(|last| last.contains('들'));
                when(is_marked, 50)
                    + when(is_listed_last, 60)
                    + when(named.open_length.is_some(), 30)
                    + when(columns == 2 && wording.has_pairs_in_a_row, 30)
                    - when(!named.is_told_as_array && is_counted, 30)
            }
            Shape::Array(Array { length: Some(length), columns, .. }) => {
                if let [said] = &wording.lengths[..] {
                    self.name_count(length, said);
                }
                // A letter may count something else on the line, but `M+1 integers` leaves no doubt.
                let is_a_formula = |said: &str| said.contains(['+', '-', '^']);
                let for_length = wording
                    .lengths
                    .iter()
                    .map(|said| self.points_for_count(length, said, is_a_formula(said)))
                    .max();
                let is_said_width = matches!(length, Count::Fixed(count) if wording.widths.contains(&count));
                if let Some(named) = self.steps.last_mut() {
                    let is_indexed = named.mentions.iter().flatten().any(|mention| mention.is_indexed);
                    named.is_told_as_array = for_length > Some(0)
                        || is_said_width && is_indexed
                        || wording.widths.is_empty() && (wording.is_about_a_grid || is_indexed);
                }
                let is_exact = matches!(&wording.lengths[..], [said] if is_a_formula(said));
                for_length.map_or(0, |points| if is_exact { 2 * points } else { points.max(-4) })
                    + when(is_said_width, 20)
                    + when(columns == 2 && wording.has_pairs_in_a_row, 12)
                    - when(!is_said_width && wording.lengths.is_empty() && !wording.widths.is_empty(), 8)
                    + when(is_repeated && wording.is_about_a_grid, 8)
            }
            Shape::Values(count @ 2..) => {
                when(wording.widths.contains(&count), 14) + when(is_repeated && wording.is_about_pairs, 12)
            }
            Shape::Text => when(wording.is_about_text, 12),
            Shape::Values(_) | Shape::Forms | Shape::Triangle { .. } => 0,
        }
    }

    /// A count that has no name yet takes the one that the statement counts by.
    fn name_count(&mut self, count: Count, said: &str) {
        if let Count::Of(slot, 0) = count
            && regex!("^[A-Za-z]$").is_match(said)
            && !self.has(said)
            && let Some(mention @ None) = self.steps[slot.step].mentions.get_mut(slot.column)
        {
            *mention = Some(Mention { symbol: said.into(), ..Mention::default() });
        }
    }

    /// How well a count agrees with the statement's `said`, such as `N-1`, which may be only roughly the count.
    fn points_for_count(&self, count: Count, said: &str, is_exact: bool) -> i32 {
        let name = |slot: Slot| Some(self.mention(slot)?.symbol.to_lowercase());
        let Some(names) = count.slots().map(name).collect::<Option<BTreeSet<String>>>() else {
            return 0;
        };
        let said = number(said).map_or(said.to_lowercase(), |number| number.to_string());
        let said_names: BTreeSet<String> = symbols_in(&said).map(String::from).collect();
        // A copy may have lost a fraction's bar.
        let bare = |text: &str| text.replace(['*', '(', ')', '/'], "");
        if bare(&count.text(|slot| name(slot).unwrap_or_default())) == bare(&said) {
            24
        } else if names == said_names {
            if is_exact && names.len() == 1 { -20 } else { 18 }
        } else if names.is_disjoint(&said_names) {
            -20
        } else {
            4
        }
    }
}
