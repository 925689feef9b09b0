//! Finds a range for each variable that the statement's claims have left without one.

use super::Binder;
use crate::pages::limits::glossary::shared_stems;
use crate::pages::limits::numbering::numbering;
use crate::pages::limits::sets;
use crate::pages::limits::spans::sides_that_hold;
use crate::pages::limits::stated::Limit;
use crate::pages::limits::subject::{self, Subject};
use crate::pages::limits::symbols::mentioned;
use crate::pages::statement::{Bound, Claim, Clause, Section, Span};

impl Binder<'_> {
    /// A range in words is often said once of several values. So one that has none takes that which fits it best.
    pub(super) fn lend_ranges(&mut self) {
        let context = self.context;
        for (index, variable) in context.input.variables.iter().enumerate() {
            if self.bounds.stated[index].high != Limit::Missing {
                continue;
            }
            let are_bits = variable.seen.range() == (0, 1) && variable.seen.count > 5;
            let has_other_values = are_bits
                || numbering(context, variable).is_some()
                || sets::rule(context, variable, false).is_some_and(|set| set.doubt.is_none());
            let is_lent_to_a_twin = |span: &Span| {
                let is_a_twin = |lender: usize| {
                    let lender = &context.input.variables[lender];
                    subject::are_twins(context.input, lender, variable)
                        || subject::are_told_alike(lender, variable, span)
                };
                self.by_words.iter().any(|&(lender, lent)| std::ptr::eq(lent, span) && is_a_twin(lender))
            };
            let holds = |(_, span): &(&Clause, &Span)| {
                sides_that_hold(
                    self.context,
                    span,
                    &variable.measure(),
                    Some(variable),
                    span.has_bars && !variable.seen.is_text,
                )
                .1
            };
            if let Some((clause, span)) = subject::ranges_for(context, variable, is_lent_to_a_twin)
                .into_iter()
                .filter(|range| !has_other_values || is_lent_to_a_twin(range.1))
                .find(holds)
            {
                self.span(clause, span, Subject { variables: vec![index], is_doubtful: true });
                if clause.claims.len() == 1 {
                    self.bounds.unused.remove(&clause.sentence);
                }
            }
        }
    }

    /// The story may give a list's range where it tells of those things. The one that fits is a guess.
    pub(super) fn take_ranges_of_the_story(&mut self) {
        let context = self.context;
        for (index, variable) in context.input.variables.iter().enumerate() {
            let is_open = self.bounds.stated[index].high == Limit::Missing
                && !variable.is_size
                && !variable.seen.is_text
                && variable.is_repeated()
                && sets::rule(context, variable, false).is_none();
            if !is_open {
                continue;
            }
            let story = context.statement.clauses.iter().filter(|clause| {
                clause.section == Section::Story
                    && !clause.is_of_output
                    && shared_stems(&clause.text, variable) > 0
            });
            let spans = story.flat_map(|clause| {
                clause.claims.iter().filter_map(Claim::span).map(move |span| (clause, span))
            });
            let mut spans = spans.filter(|(_, span)| {
                let is_a_symbol = |high: &Bound| {
                    // `1번부터 K번까지` numbers the K rows themselves.
                    high.value.starts_with(char::is_alphabetic) && !variable.dimensions.contains(&high.value)
                };
                span.high.as_ref().is_some_and(|high| {
                    is_a_symbol(high) || high.value.len() > 2 || numbering(context, variable).is_none()
                }) && !span.is_in_pieces
                    && !span.is_in_letters
                    && span.symbols.iter().all(|one| mentioned(context.input, one).is_empty())
                    && sides_that_hold(context, span, &variable.name, Some(variable), false).1
            });
            if let (Some((clause, span)), None) = (spans.next(), spans.next()) {
                self.span(clause, span, Subject { variables: vec![index], is_doubtful: true });
            }
        }
    }
}
