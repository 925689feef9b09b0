//! Applies the bounds that are on sums of values.

use super::Binder;
use crate::pages::limits::context::groups_told_of;
use crate::pages::limits::numbering::numbering;
use crate::pages::limits::stated::{Bounds, Limit};
use crate::pages::limits::symbols::mentioned;
use crate::pages::statement::{Claim, Clause, Span, symbols_in};
use crate::pages::variable::Variable;

impl Binder<'_> {
    /// A range on `높이의 합` is a guess about the line just told of, or else the one list of its kind.
    pub(super) fn span_of_a_sum(&mut self, clause: &Clause, span: &Span) -> bool {
        let variables = &self.context.input.variables;
        let is_of_texts =
            regex!("길이|len").is_match(&span.words) && variables.iter().any(Variable::is_free_text);
        let is_a_list =
            |one: &&Variable| one.is_repeated() && one.seen.is_text == is_of_texts && !one.is_size;
        let near = groups_told_of(self.context, clause);
        let is_a_term = |one: &&Variable| {
            one.is_single_number() && one.symbols.is_empty() && !one.is_size && near.contains(&one.group)
        };
        let terms: Vec<&str> = variables.iter().filter(is_a_term).map(|one| one.name.as_str()).collect();
        let mut lists: Vec<&Variable> = variables.iter().filter(is_a_list).collect();
        if lists.len() > 1 {
            lists.retain(|list| near.contains(&list.group));
        }
        // What adds up over the tests, or over the rows of unlike lengths, is how large each is.
        let is_a_size = |one: &&Variable| one.is_size && (one.is_in_tests || one.is_repeated());
        let sizes: Vec<&Variable> = variables.iter().filter(is_a_size).collect();
        let sum = match lists[..] {
            _ if span.words.is_ascii()
                && !is_of_texts
                && let Some(size) = sizes.last() =>
            {
                match &sizes[..] {
                    _ if size.is_repeated() && size.is_in_tests => format!("total(sum({}))", size.name),
                    _ if size.is_repeated() => format!("sum({})", size.name),
                    [first, ..] if span.words.contains("area") => {
                        format!("total({}*{})", first.name, size.name)
                    }
                    [_] => format!("total({})", size.name),
                    _ => return false,
                }
            }
            _ if span.words.contains("area") => return false,
            _ if terms.len() > 2 => terms.join("+"),
            [list] => format!("sum({})", list.measure()),
            _ => return false,
        };
        let earlier = self.bounds.relations.len();
        let is_used = self.span_of_measure(clause, span, &sum);
        self.bounds.relations[earlier..]
            .iter_mut()
            .for_each(|rule| rule.doubt = Some(self.context.read_from(clause)));
        is_used
    }

    /// Of two sums in one sentence, a range may have reached only the last.
    pub(super) fn note_stray_sums(&mut self) {
        for clause in self.context.statement.rules().filter(|clause| !clause.claims.is_empty()) {
            let subjects: Vec<&str> = clause.claims.iter().flat_map(Claim::subjects).collect();
            if symbols_in(&clause.rest).any(|symbol| {
                symbol.starts_with("sum(")
                    && !subjects.contains(&symbol)
                    && !mentioned(self.context.input, symbol).is_empty()
            }) {
                self.bounds.unused.insert(clause.sentence);
            }
        }
    }

    /// A relation that bounds a value, or a sum or a product of some, stands for the bound of each.
    pub(super) fn note_bounds_in_relations(&mut self) {
        let Bounds { stated, relations, .. } = &mut self.bounds;
        let floors: Vec<String> = stated
            .iter()
            .filter_map(
                |one| if let Limit::Found { term, .. } = &one.low { Some(term.text.clone()) } else { None },
            )
            .collect();
        for (variable, stated) in self.context.input.variables.iter().zip(stated) {
            let sums = ["sum", "total", "total(sum"].map(|call| format!("{call}({})", variable.measure()));
            let is_in = |less: &str| {
                sums.iter().any(|sum| less.starts_with(sum))
                    || less == variable.name
                        && !variable.seen.is_text
                        && numbering(self.context, variable).is_none()
                    || less.contains(['+', '*']) && less.split(['+', '*']).any(|term| term == variable.name)
            };
            let is_summed = relations
                .iter()
                .filter_map(|rule| regex!("^(.*?) (?:<|==)").captures(&rule.text))
                .any(|less| is_in(&less[1]))
                || floors.iter().any(|less| is_in(less));
            if is_summed && stated.high == Limit::Missing && variable.seen.range().0 >= 0 {
                stated.high = Limit::InChain;
            }
        }
    }
}
