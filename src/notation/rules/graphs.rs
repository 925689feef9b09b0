//! `tree`, `simple`, `connected` and `acyclic`. A graph is drawn round a tree where it must be connected.

use super::distinct;
use super::keys::{self, Key};
use super::meaning::{Arguments, Meaning};
use crate::notation::bounds::{graph_of, pairs, vertex_count};
use crate::notation::data::{At, Data};
use crate::notation::draft::Draft;
use crate::notation::eval::{Eval, Memo};
use crate::notation::expr::Expr;
use crate::notation::graph::{Edges, Groups};
use crate::notation::interval::{Operator, Relation};
use crate::notation::maker::{Made, Maker, Stuck};
use crate::notation::pattern::ENDLESS;
use crate::notation::schema::{Graph, GraphKind, NameId, Schema, Structure};

pub const TREE: Meaning = Meaning { mend: join_parts, ..graph_rule("tree", "tree(u, v)") };
pub const CONNECTED: Meaning = Meaning { mend: join_parts, ..graph_rule("connected", "connected(u, v)") };
pub const SIMPLE: Meaning = Meaning { settle, mend: drop_repeats, ..graph_rule("simple", "simple(u, v)") };
pub const ACYCLIC: Meaning = Meaning { settle, mend: break_cycles, ..graph_rule("acyclic", "acyclic(u, v)") };

const fn graph_rule(word: &'static str, example: &'static str) -> Meaning {
    let holds =
        |eval: Eval, own: &Structure, at| edges(eval, own, at).is_some_and(|edges| edges.is(kind(own)));
    Meaning { row_limits, ..Meaning::new(word, example, Arguments::Edges, holds) }
}

fn kind(own: &Structure) -> GraphKind {
    match own.word {
        "tree" => GraphKind::Tree,
        "simple" => GraphKind::Simple,
        "connected" => GraphKind::Connected,
        _ => GraphKind::Acyclic,
    }
}

fn graph<'s>(schema: &'s Schema, own: &Structure) -> Option<&'s Graph> {
    schema.graph_rules.iter().map(|rule| &rule.1).find(|graph| graph.ends[..] == own.names)
}

fn edges(eval: Eval, own: &Structure, at: At) -> Option<Edges> {
    Edges::read(eval, graph(eval.schema, own)?, at)
}

/// Only now is every bound known, and with them the vertices.
fn row_limits(schema: &mut Schema, own: &Structure) -> Vec<(Relation, Expr)> {
    let graph = graph_of(schema, [own.names[0], own.names[1]]);
    let vertices = vertex_count(&graph);
    schema.graph_rules.push((kind(own), graph));
    let most = pairs(vertices.clone(), -1).binary(Operator::Divide, Expr::Number(2));
    let may_repeat = !distinct::keys(schema).any(|key| key.iter().all(|name| own.names.contains(name)));
    vec![match kind(own) {
        _ if schema.names[own.names[0]].presence != schema.names[own.names[1]].presence => return Vec::new(),
        GraphKind::Tree => (Relation::Equal, vertices.plus(-1)),
        GraphKind::Connected => (Relation::AtLeast, vertices.plus(-1)),
        // One vertex can have no edge; more can have any number.
        GraphKind::Acyclic if may_repeat => {
            (Relation::AtMost, most.binary(Operator::Multiply, Expr::Number(ENDLESS)))
        }
        GraphKind::Simple | GraphKind::Acyclic => (Relation::AtMost, most),
    }]
}

/// Moves loops and repeated edges, and turns round those that close a cycle.
fn settle<'a>(maker: &mut Maker<'a, '_>, own: &Structure, name: NameId) -> Made<'a> {
    let (schema, to) = (maker.schema, own.names[1]);
    if !own.names.contains(&name) || own.names.iter().any(|&end| !maker.filled[end]) {
        return Ok(());
    }
    let may_repeat =
        kind(own) == GraphKind::Acyclic && !own.names.iter().any(|&end| schema.names[end].is_in_key);
    keys::separate(maker, &Key::of_edges(&own.names, may_repeat), to)?;
    if kind(own) == GraphKind::Acyclic {
        let edges = edges(maker.eval(), own, maker.at).ok_or(Stuck(None))?;
        turn_round(&mut maker.data, own, &edges);
    }
    Ok(())
}

fn turn_round(data: &mut Data, own: &Structure, edges: &Edges) {
    for place in edges.backward_edges() {
        let [from, to] = edges.list[place];
        set_edge(data, own, edges, place, [to, from]);
    }
}

fn set_edge(data: &mut Data, own: &Structure, edges: &Edges, place: usize, ends: [usize; 2]) {
    for (&name, vertex) in own.names.iter().zip(ends) {
        data.columns[name][edges.rows[place]] = edges.first.wrapping_add_unsigned(vertex as u64);
    }
}

fn edges_of(draft: &Draft, own: &Structure, tests: &[At]) -> Vec<Edges> {
    let memo = Memo::default();
    tests.iter().filter_map(|&at| edges(Eval::new(draft.schema, &draft.data, &memo), own, at)).collect()
}

fn drop_repeats(draft: &mut Draft, own: &Structure, tests: &[At]) {
    keys::drop_repeats(draft, &Key::of_edges(&own.names, false), tests);
}

fn break_cycles(draft: &mut Draft, own: &Structure, tests: &[At]) {
    edges_of(draft, own, tests).iter().for_each(|edges| turn_round(&mut draft.data, own, edges));
    keys::drop_repeats(draft, &Key::of_edges(&own.names, true), tests);
}

/// Each edge that closes a cycle joins two parts instead, at leaves, so that paths make a longer path.
fn join_parts(draft: &mut Draft, own: &Structure, tests: &[At]) {
    for edges in edges_of(draft, own, tests).iter().filter(|edges| edges.vertices <= edges.list.len() + 1) {
        let (mut groups, mut degrees, mut spare) =
            (Groups::new(edges.vertices), vec![0; edges.vertices], Vec::new());
        for (place, &[from, to]) in edges.list.iter().enumerate() {
            match groups.join(from, to) {
                true => [from, to].into_iter().for_each(|end| degrees[end] += 1),
                false => spare.push(place),
            }
        }
        let mut leaves: Vec<(usize, usize)> = (0..edges.vertices)
            .filter(|&end| degrees[end] <= 1)
            .map(|end| (groups.leader(end), end))
            .collect();
        leaves.sort_unstable();
        let joints = leaves.windows(2).filter(|pair| pair[0].0 != pair[1].0);
        for (place, pair) in spare.into_iter().zip(joints) {
            let (one, other) = (pair[0].1, pair[1].1);
            set_edge(&mut draft.data, own, edges, place, [one.min(other), one.max(other)]);
        }
    }
}
