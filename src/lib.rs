//! Solvers for three coding-test problems, and the `kote` shell that is built on them.

mod home;
mod interrupt;
mod problems;
mod runner;
mod stress;
mod styled;
mod syntax;

pub use problems::{crane, transpose, wheel};
