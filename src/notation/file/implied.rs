//! What follows from the layout and the rules, such as that a tree has one edge fewer than vertices.
//!
//! These rules are never checked. They let the generator skip sizes that have no legal input.

use super::builder::Builder;
use super::source::Syntax;
use crate::notation::bounds::graph_of;
use crate::notation::expr::Expr;
use crate::notation::interval::Relation;
use crate::notation::rules;
use crate::notation::schema::{Condition, Graph, Item, NameId, Piece, Role, Schema};

impl<'a> Builder<'_, 'a> {
    pub fn imply_from_rules(&mut self) -> Syntax<'a, ()> {
        for index in 0..self.schema.rules.len() {
            let Condition::Structure(own) = &self.schema.rules[index].condition else { continue };
            let (own, span) = (own.clone(), self.rule_spans[index]);
            for (relation, bound) in (rules::of(&own).row_limits)(&mut self.schema, &own) {
                let rows = self.schema.row_count(own.names[0], self.schema.scope_of(own.names[0]));
                self.compare(span, rows, relation, bound, true)?;
            }
            if let Some((length, relation, bound)) = (rules::of(&own).length_rule)(&self.schema, &own) {
                self.compare(span, length, relation, bound, true)?;
            }
        }
        self.find_chains()
    }

    pub fn imply_from_layout(&mut self) -> Syntax<'a, ()> {
        for level in 1..self.schema.levels.len() {
            let length = self.schema.levels[level].length.clone();
            let lengths = if let Expr::ByForm(_, forms) = length { forms } else { vec![length] };
            let inner = self.schema.names.iter().position(|name| self.schema.encloses(level, name.level));
            for length in lengths {
                if let Some(name) = length.names().first().copied().or(inner) {
                    self.compare(self.name_spans[name], length, Relation::AtLeast, Expr::Number(0), true)?;
                }
            }
        }
        // An empty text leaves no trace, except at the end of its line.
        let forms = self.schema.lines().flat_map(|line| &line.forms);
        let mut inner_texts: Vec<NameId> = forms.flat_map(|form| inner_names(form)).collect();
        let is_beside_more = |name: &NameId| {
            let leaves_a_trace =
                |piece: &Piece| !matches!(*piece, Piece::Field(other, _) if self.schema.is_text(other));
            let mut own =
                self.schema.templates().filter(|template| template.fields().any(|field| field == *name));
            own.any(|template| template.forms[0].iter().any(leaves_a_trace))
        };
        inner_texts.retain(|name| !is_beside_more(name));
        inner_texts.retain(|&name| self.schema.is_text(name) && self.schema.ranges[name].low == 0);
        for name in inner_texts {
            self.compare(self.name_spans[name], Expr::Name(name), Relation::AtLeast, Expr::Number(1), true)?;
        }
        Ok(())
    }

    pub fn find_sizes_and_graphs(&mut self) {
        let schema = &mut self.schema;
        for name in 0..schema.names.len() {
            let is_number = schema.names[name].role == Role::Value && !schema.is_text(name);
            if is_number && schema.depth(name) > 0 {
                let Graph { first, last, .. } = graph_of(schema, [name, name]);
                schema.names[name].bounds = Some([first, last]).filter(|[_, last]| !last.names().is_empty());
            }
        }
        schema.graphs = graphs(schema);
        let mut sizes: Vec<NameId> = schema.levels.iter().flat_map(|level| level.length.names()).collect();
        sizes.extend(schema.graphs.iter().flat_map(|graph| graph.last.names()));
        for text in (0..schema.names.len()).filter(|&name| schema.is_text(name)) {
            sizes.extend(
                schema
                    .pattern(text)
                    .into_iter()
                    .flat_map(|pattern| pattern.lengths())
                    .flat_map(|length| length.names()),
            );
            let equals = schema
                .rules_of(text)
                .filter_map(|rule| rule.bound_on(text))
                .filter(|bound| bound.0 == Relation::Equal);
            sizes.extend(equals.flat_map(|(_, length)| length.names()));
        }
        for name in sizes {
            schema.names[name].is_size = schema.names[name].role != Role::Form;
        }
    }
}

/// The graphs that rules name, and neighbouring columns that both count up to the same name.
fn graphs(schema: &Schema) -> Vec<Graph> {
    let named = schema.graph_rules.iter().map(|(_, graph)| graph.ends);
    let counted_by = |name: NameId| {
        schema.names[name].bounds.as_ref().map(|[_, last]| (last.names(), schema.names[name].level))
    };
    let is_plain = |name: NameId| {
        schema.names[name].presence.is_none()
            && schema.names[name].source.is_none()
            && schema.depth(name) == 1
    };
    let alike = (1..schema.names.len())
        .filter(|&name| {
            counted_by(name).is_some()
                && counted_by(name) == counted_by(name - 1)
                && is_plain(name)
                && is_plain(name - 1)
        })
        .map(|name| [name - 1, name]);
    let mut graphs: Vec<Graph> = Vec::new();
    for ends in named.chain(alike) {
        if !graphs.iter().any(|graph| graph.ends.iter().any(|end| ends.contains(end))) {
            graphs.push(graph_of(schema, ends));
        }
    }
    graphs
}

/// The names of a line's form, but for a last one that takes the rest of the line.
pub fn inner_names(form: &[Item]) -> Vec<NameId> {
    let inner = if let [before @ .., Item::Value(_)] = form { before } else { form };
    let names = |word: &Item| match word {
        Item::Value(name) => vec![*name],
        _ => word.template().into_iter().flat_map(|template| template.fields()).collect(),
    };
    inner.iter().flat_map(Item::words).flat_map(names).collect()
}
