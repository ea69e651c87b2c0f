//! What is wrong with a crate's imports, in words.

use crate::modules::{Imports, Names};

/// The imports that lie on a circle.
pub fn circles(imports: &Imports) -> Vec<String> {
    let mut left = between_siblings(imports);
    // An import is on no circle if it leads to a dead end, or if nothing leads to it.
    loop {
        let before = left.clone();
        left.retain(|(from, to)| {
            before.iter().any(|(next, _)| next == to) && before.iter().any(|(_, last)| last == from)
        });
        if left == before {
            return left
                .iter()
                .map(|import| describe(import, "in a circle"))
                .collect();
        }
    }
}

/// The imports from a layer to one above it. A top-level module that is no layer is a fault too.
pub fn upward(imports: &Imports, layers: &[&str]) -> Vec<String> {
    let depth = |module: &Names| layers.iter().position(|layer| *layer == module[0]);
    let top_level = between_siblings(imports)
        .into_iter()
        .filter(|(from, _)| from.len() == 1);
    top_level
        .filter_map(|import| match (depth(&import.0), depth(&import.1)) {
            (Some(from), Some(to)) => (to < from).then(|| describe(&import, "upward")),
            _ => Some(describe(&import, "and one of them is in no layer")),
        })
        .collect()
}

/// Each import as one between two children of the same parent, so that folders count as wholes. A
/// module and its own parent are one thing, and may use each other.
fn between_siblings(imports: &Imports) -> Imports {
    let parted = imports.iter().filter_map(|(from, to)| {
        let fork = from.iter().zip(to).position(|(one, other)| one != other)?;
        Some((from[..=fork].to_vec(), to[..=fork].to_vec()))
    });
    parted.collect()
}

fn describe((from, to): &(Names, Names), fault: &str) -> String {
    format!("{} imports {}, {fault}", from.join("::"), to.join("::"))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::modules::Modules;

    fn imports(source: &str) -> Imports {
        let modules = Modules::read(Path::new("lib.rs"), &|_| Ok(source.to_owned()));
        modules.unwrap().imports()
    }

    #[test]
    fn a_circle_is_found_through_folders_re_exports_and_bare_paths() {
        let source = "
            pub use a::inner::A;
            mod a { mod inner { use crate::{b::{self, B}, leaf}; } }
            mod b { fn f() { super::c::g() } }
            mod c { use crate::A; }
            mod leaf { use std::fmt; }
            mod top { use crate::c::*; }";
        let expected = ["a imports b", "b imports c", "c imports a"];
        assert_eq!(
            circles(&imports(source)),
            expected.map(|text| format!("{text}, in a circle"))
        );
    }

    #[test]
    fn parents_re_exports_and_tests_make_no_circle() {
        let source = "
            mod a { use child::X; mod child { use super::Y; } pub use crate::b::Old; }
            mod b { use crate::a::Y; }
            mod c { use crate::d::D; }
            mod d { #[cfg(test)] mod tests { use crate::c::C; } }";
        assert!(circles(&imports(source)).is_empty());
    }

    #[test]
    fn an_upward_import_and_a_stray_module_are_named() {
        let source = "
            mod view { use crate::text::T; }
            mod text { mod room { use crate::state::S; } }
            mod state {}
            mod stray { use crate::text::T; }";
        assert_eq!(
            upward(&imports(source), &["view", "state", "text"]),
            [
                "stray imports text, and one of them is in no layer",
                "text imports state, upward"
            ]
        );
    }
}
