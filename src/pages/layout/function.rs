//! Works out the heading of `function` from samples that hold a JSON value for each parameter.

use serde_json::Value;

use super::fields::{self, Fields};
use super::lengths::{self, Size};
use super::parameter::Parameter;
use crate::pages::page::{Page, Sample};
use crate::pages::rule::Rule;
use crate::pages::statement::Statement;
use crate::pages::variable::{Input, Variable, free_name, integer, is_a_name};

const MAX_PARAMETERS: usize = 12;
const MAX_COLUMNS: usize = 6;

/// For each sample, its arguments. `None` unless all are JSON and all samples have as many.
pub fn calls(samples: &[Sample]) -> Option<Vec<Vec<Value>>> {
    let call = |sample: &Sample| sample.input.lines().map(|line| serde_json::from_str(line).ok()).collect();
    let calls: Vec<Vec<Value>> = samples.iter().map(call).collect::<Option<_>>()?;
    let count = calls.first()?.len();
    ((1..=MAX_PARAMETERS).contains(&count) && calls.iter().all(|call| call.len() == count)).then_some(calls)
}

/// With texts taken apart into their fields, and then with whole texts. None if an argument is of a kind
/// that the notation lacks.
pub fn inputs(page: &Page, calls: &[Vec<Value>], statement: &Statement) -> Vec<Input> {
    let mut inputs: Vec<Input> = [true, false]
        .into_iter()
        .filter_map(|has_fields| input(page, calls, statement, has_fields))
        .collect();
    inputs.dedup_by(|one, other| one.lines == other.lines);
    inputs
}

fn input(page: &Page, calls: &[Vec<Value>], statement: &Statement, has_fields: bool) -> Option<Input> {
    let mut heading = Heading { has_fields, ..Heading::default() };
    let mut parameters = Vec::new();
    for index in 0..calls[0].len() {
        let symbol = page.parameters.get(index).map(|name| name.replace(' ', "_")).unwrap_or_default();
        let name = heading.new_name(Some(&symbol), &["a", "b", "c", "d"]);
        let values: Vec<&Value> = calls.iter().map(|call| &call[index]).collect();
        let numbers = values.iter().map(|value| value.as_u64()?.try_into().ok()).collect::<Option<_>>();
        let symbols = vec![symbol.clone()];
        heading.sizes.extend(numbers.map(|values| Size { name: name.clone(), symbols, values, owner: None }));
        parameters.push(Parameter { index, name, symbol, values, siblings: &page.parameters, statement });
    }
    let written: Vec<String> = parameters.iter().map(|one| heading.parameter(one)).collect::<Option<_>>()?;

    let mut input = heading.input;
    input.note_sizes();
    input.doubts.dedup();
    let name = page.function_name.as_deref().unwrap_or("solution");
    Some(Input {
        lines: vec![format!("function {name}({})", written.join(", "))],
        is_function: true,
        ..input
    })
}

#[derive(Default)]
struct Heading {
    has_fields: bool,
    taken: Vec<String>,
    sizes: Vec<Size>,
    input: Input,
}

impl Heading {
    fn new_name(&mut self, wanted: Option<&str>, spare: &[&str]) -> String {
        let name = free_name(wanted, spare, &self.taken);
        self.taken.push(name.clone());
        name
    }

    /// Adds its variables, and gives it as the heading writes it.
    fn parameter(&mut self, parameter: &Parameter) -> Option<String> {
        let name = &parameter.name;
        let mut variable = parameter.variable();
        let arrays: Option<Vec<&Vec<Value>>> =
            parameter.values.iter().map(|value| value.as_array()).collect();
        let Some(arrays) = arrays else {
            return Some(format!("{name}{}", self.values(parameter, variable, &parameter.values)?));
        };
        let lengths: Vec<usize> = arrays.iter().map(|array| array.len()).collect();
        let items: Vec<&Value> = arrays.iter().copied().flatten().collect();
        let is_flat = !items.iter().any(|item| item.is_array());
        if is_flat && has_named_elements(parameter, &lengths) {
            return Some(format!("{name}({})", self.columns(parameter, &arrays, None)?));
        }
        let length = self.size(parameter, 0, lengths.clone());
        (variable.dimensions, variable.is_array) = (vec![length.clone()], true);
        if is_flat {
            // A text's length cannot declare a name, so it can only equal one.
            let widths = same_in_each(&arrays, |item| {
                Some(item.as_str().filter(|text| !text.contains(' '))?.chars().count())
            });
            let widths = widths.filter(|widths| widths.iter().any(|&width| width > 2));
            variable.exact_length = widths.and_then(|widths| self.known_size(parameter, 1, &widths));
            return Some(format!("{name}[{length}]{}", self.values(parameter, variable, &items)?));
        }

        let rows: Vec<&Vec<Value>> = items.iter().map(|item| item.as_array()).collect::<Option<_>>()?;
        let (width, brackets) = match same_in_each(&arrays, |item| Some(item.as_array()?.len())) {
            Some(widths) if has_columns(parameter, &lengths, &widths) => {
                return Some(format!("{name}[{length}]({})", self.columns(parameter, &rows, Some(&length))?));
            }
            Some(widths) => (self.size(parameter, 1, widths), ""),
            None => (self.row_length(parameter, &arrays, &length), "each "),
        };
        variable.dimensions.push(width.clone());
        self.add(variable, rows.into_iter().flatten())?;
        Some(format!("{name}[{length}][{brackets}{width}]"))
    }

    /// Adds the variable or its fields. Gives what follows its name in the heading.
    fn values(&mut self, parameter: &Parameter, variable: Variable, values: &[&Value]) -> Option<String> {
        match self.fields(parameter, &variable, values) {
            Some(written) => Some(format!("({written})")),
            None => self.add(variable, values.iter().copied()).map(|()| String::new()),
        }
    }

    fn fields(&mut self, parameter: &Parameter, whole: &Variable, values: &[&Value]) -> Option<String> {
        let texts: Vec<&str> = values.iter().map(|value| value.as_str()).collect::<Option<_>>()?;
        let told: Vec<&str> = parameter.telling().collect();
        let found =
            self.has_fields.then(|| fields::find(&texts, whole, &told, parameter.statement, &mut self.taken));
        let Fields { written, variables, doubt } = found??;
        self.input.variables.extend(variables);
        self.input.doubts.extend(doubt);
        Some(written)
    }

    fn add<'v>(&mut self, mut variable: Variable, values: impl IntoIterator<Item = &'v Value>) -> Option<()> {
        for value in values {
            match value {
                Value::String(text) => variable.seen.add(text),
                Value::Bool(is_true) => variable.seen.add(if *is_true { "1" } else { "0" }),
                _ if value.is_f64() => variable.seen.add_real(value.as_f64()?, &value.to_string()),
                _ => variable.seen.add(&value.as_i64()?.to_string()),
            }
            variable.seen.is_text |= value.is_string();
            variable.seen.is_boolean |= value.is_boolean();
        }
        self.input.variables.push(variable);
        Some(())
    }

    /// Adds a variable for each place in the rows, and gives their names. With no `length` there is one row.
    fn columns(
        &mut self,
        parameter: &Parameter,
        rows: &[&Vec<Value>],
        length: Option<&str>,
    ) -> Option<String> {
        let listed = parameter.listed_names(rows[0].len());
        // In `[ui, vi]` and `[u_i, v_i]` the subscript is no part of the names.
        let subscript = regex!("_?[ij]$");
        let has_subscripts = listed.iter().flatten().all(|name| name.len() > 1 && subscript.is_match(name));
        let mut names = Vec::new();
        for column in 0..rows[0].len() {
            let said = listed.as_ref().map(|listed| listed[column].clone());
            let said =
                said.map(|said| if has_subscripts { subscript.replace(&said, "").into() } else { said });
            let mut variable = parameter.variable();
            variable.symbols.push(format!(
                "{}{}[{column}]",
                parameter.symbol,
                if length.is_some() { "[i]" } else { "" }
            ));
            variable.symbols.extend(said.clone());
            let said =
                said.map(|said| parameter.statement.names.words(&said).map_or(said.clone(), String::from));
            variable.noun = said.clone().unwrap_or_default();
            variable.dimensions.extend(length.map(String::from));
            let values: Vec<&Value> = rows.iter().map(|row| &row[column]).collect();
            if let Some(written) = self.fields(parameter, &variable, &values) {
                names.push(written);
                continue;
            }
            let numbered = length.is_none().then(|| format!("{}{column}", parameter.name));
            variable.name = match said.map(|said| said.replace(' ', "_")).filter(|name| is_a_name(name)) {
                Some(name) => self.new_name(Some(&name), &[&name]),
                None => self.new_name(numbered.as_deref(), &["a", "b", "c", "d", "e", "f"]),
            };
            // A number may be passed as a text.
            let numbers: Option<Vec<Value>> =
                values.iter().map(|value| Some(integer(value.as_str()?)?.into())).collect();
            let is_bounded = variable.symbols.get(2).is_some_and(|own| {
                parameter.statement.subjects().any(|one| one.trim_end_matches('i') == own)
            });
            if let Some(numbers) = numbers.filter(|_| is_bounded) {
                names.push(format!("f\"{{{}}}\"", variable.name));
                self.add(variable, &numbers)?;
                continue;
            }
            names.push(variable.name.clone());
            self.add(variable, values)?;
        }
        Some(names.join(", "))
    }

    /// The name of a length that each row has for itself.
    fn row_length(&mut self, parameter: &Parameter, arrays: &[&Vec<Value>], length: &str) -> String {
        let name = self.new_name(None, &["K", "L", "P"]);
        let (symbols, dimensions) = (Vec::new(), vec![length.to_owned()]);
        let mut variable =
            Variable { name: name.clone(), symbols, dimensions, is_size: true, ..parameter.variable() };
        let widths = || {
            arrays
                .iter()
                .flat_map(|rows| (1..).zip(rows.iter().map(|row| row.as_array().map_or(0, Vec::len))))
        };
        widths().for_each(|(_, width)| variable.seen.add(&width.to_string()));
        if widths().all(|(place, width)| place == width) {
            let is_said = parameter.statement.says(regex!("삼각형|하나씩 늘어|(?i:triang)"));
            let doubt = (!is_said).then(|| tr!("true of every sample"));
            self.input.rules.push(Rule { text: format!("{name} == index({name})"), doubt });
        }
        self.input.variables.push(variable);
        name
    }

    /// The name of a length: one that it always equals, or else a new one.
    /// `depth` is 0 for the parameter's own length, and 1 for that of its rows.
    fn size(&mut self, parameter: &Parameter, depth: usize, values: Vec<usize>) -> String {
        if let Some(name) = self.known_size(parameter, depth, &values) {
            return name;
        }
        let mut symbols = lengths::said(parameter, depth);
        // The `n` of `edges.length == n - 1` and of `row.length == 2n` may be no parameter.
        for said in &symbols {
            let Some(found) = regex!(r"^(?:([2-9])\*)?([a-z])(-1)?$").captures(said) else { continue };
            let factor: usize = found.get(1).map_or(1, |factor| factor.as_str().parse().unwrap_or(1));
            let fewer = usize::from(found.get(3).is_some());
            let has_a_range = parameter.statement.spans_of(&found[2]).next().is_some();
            if (fewer > 0 || factor > 1 && has_a_range) && !self.taken.iter().any(|name| *name == found[2]) {
                let sizes = values.iter().map(|length| (length + fewer) / factor).collect();
                return said.replace(&found[2], &self.new_size(parameter, vec![found[2].into()], sizes));
            }
        }
        symbols.retain(|said| is_a_name(said) && !self.taken.contains(said));
        let name = self.new_size(parameter, symbols, values);
        self.sizes.last_mut().into_iter().for_each(|size| size.symbols.push(parameter.length(depth)));
        name
    }

    fn new_size(&mut self, parameter: &Parameter, symbols: Vec<String>, values: Vec<usize>) -> String {
        let name = self.new_name(symbols.first().map(String::as_str), &["N", "M", "K", "L", "P", "Q"]);
        let mut variable =
            Variable { name: name.clone(), symbols: symbols.clone(), is_size: true, ..parameter.variable() };
        values.iter().for_each(|length| variable.seen.add(&length.to_string()));
        self.input.variables.push(variable);
        self.sizes.push(Size { name: name.clone(), symbols, values, owner: Some(parameter.index) });
        name
    }

    fn known_size(&mut self, parameter: &Parameter, depth: usize, values: &[usize]) -> Option<String> {
        let said = lengths::said(parameter, depth);
        if !said.is_empty() {
            return lengths::stated(&self.sizes, &said, values);
        }
        let (name, is_guess) = lengths::observed(&self.sizes, parameter, depth, values)?;
        let doubt =
            tr!("a length of {parameter} is {name} in every sample", parameter = parameter.name, name);
        self.input.doubts.extend(is_guess.then_some(doubt));
        Some(name)
    }
}

fn is_always_narrow(lengths: &[usize]) -> bool {
    (2..=MAX_COLUMNS).contains(&lengths[0]) && lengths.iter().all(|&length| length == lengths[0])
}

/// Whether each place in it has a meaning of its own, as in `1 ≤ fees[0] ≤ 9`.
fn has_named_elements(parameter: &Parameter, lengths: &[usize]) -> bool {
    let is_spelled_out = parameter.has_bound(regex!(r"^[^\[]*\[1\]$"))
        || parameter.listed_names(lengths[0]).is_some() && !parameter.has_bound(regex!(r"\[i\]"));
    is_always_narrow(lengths) && is_spelled_out && !parameter.has_bound(regex!(r"^len\([^\[]*$"))
}

/// Whether its rows are records such as `[u, v, w]`, and not the rows of a grid.
fn has_columns(parameter: &Parameter, lengths: &[usize], widths: &[usize]) -> bool {
    let said = lengths::said(parameter, 1);
    let has_fixed_width = said.contains(&widths[0].to_string());
    let is_grid = match has_fixed_width {
        true => {
            parameter.has_bound(regex!(r"\[[a-z]\]\[[a-z]\]")) && widths[0] > 2
                || parameter.is_said(regex!(r"[0-9]\*[0-9]+ 크기"))
        }
        false => {
            lengths == widths
                || !said.is_empty()
                || parameter.has_bound(regex!(r"^len\(.*\["))
                || parameter.is_said(regex!("행렬|격자|matrix|grid"))
                    && !parameter.is_said(regex!("좌표|행렬의 크기"))
        }
    };
    is_always_narrow(widths)
        && (!is_grid || parameter.listed_names(widths[0]).is_some() && (has_fixed_width || said.is_empty()))
}

/// For each array, the width that all its items have. An empty one shows none, and takes the next one's.
fn same_in_each(arrays: &[&Vec<Value>], width: impl Fn(&Value) -> Option<usize>) -> Option<Vec<usize>> {
    let any = arrays.iter().find_map(|array| array.first())?;
    let common_width = |array: &&Vec<Value>| {
        let first = width(array.first().unwrap_or(any))?;
        array.iter().all(|item| width(item) == Some(first)).then_some(first)
    };
    arrays.iter().map(common_width).collect()
}
