//! A crate's files import one way: in no circle, and in the engine only from later folders.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::project::{assert_none, planted, root};
use crate::sources::{Sources, read_all};

const ENGINE: &str = "support/turtle_engine/src/";
/// Each of the engine's folders may use only those after it.
const ENGINE_FOLDERS: [&str; 8] = [
    "host", "api", "runtime", "display", "files", "render", "model", "scene",
];

/// For each module, the other modules of its crate that it uses.
type Imports = BTreeMap<String, BTreeSet<String>>;

fn imports(root: &Path) -> Imports {
    let sources = read_all(root);
    let mut imports = Imports::new();
    for (module, source) in &sources {
        let homes = source.paths.iter().map(|path| home(&sources, module, path));
        let others = homes.filter(|home| home != module);
        imports.insert(module.clone(), others.collect());
    }
    imports
}

/// The module that defines what a path names. For a local name or another crate's, it is `start`.
fn home(sources: &Sources, start: &str, path: &[String]) -> String {
    let mut module = start.to_owned();
    for (place, name) in path.iter().enumerate() {
        let child = format!("{module}/{name}");
        let import = sources[&module].imports.get(name);
        // A function or a variable may have the name of a module.
        let is_value = place + 1 == path.len() && (place == 0 || import.is_some());
        match (name.as_str(), import) {
            ("self", _) => {}
            ("crate", _) => module.truncate(module.rfind("src").unwrap() + "src".len()),
            ("super", _) => module.truncate(module.rfind('/').unwrap()),
            _ if sources.contains_key(&child) && !is_value => module = child,
            (_, Some(import)) if import[0] != *name || sources.contains_key(&child) => {
                return home(sources, &module, &[import, &path[place + 1..]].concat());
            }
            _ => break,
        }
    }
    module
}

/// Every module that one uses, however indirectly.
fn reached<'a>(imports: &'a Imports, start: &'a String) -> BTreeSet<&'a String> {
    let mut reached = BTreeSet::new();
    let mut waiting = vec![start];
    while let Some(module) = waiting.pop() {
        waiting.extend(imports[module].iter().filter(|&used| reached.insert(used)));
    }
    reached
}

/// Each import that is part of a circle.
fn circles(imports: &Imports) -> Vec<String> {
    let mut faults = Vec::new();
    for (module, all_used) in imports {
        for used in all_used {
            if reached(imports, used).contains(module) {
                faults.push(format!("{module} uses {used}, which leads back to it"));
            }
        }
    }
    faults
}

/// The place in `ENGINE_FOLDERS` of a module's folder.
fn engine_level(module: &str) -> Option<usize> {
    let folder = module.strip_prefix(ENGINE)?.split('/').next()?;
    ENGINE_FOLDERS.iter().position(|&known| known == folder)
}

fn engine_faults(imports: &Imports) -> Vec<String> {
    let mut faults = Vec::new();
    for (module, all_used) in imports.iter().filter(|(name, _)| name.starts_with(ENGINE)) {
        let level = engine_level(module);
        if level.is_none() {
            faults.push(format!("{module} is in none of the engine's folders"));
        }
        for used in all_used.iter().filter(|used| engine_level(used) < level) {
            faults.push(format!("{module} may not use {used}"));
        }
    }
    faults
}

#[test]
fn there_are_no_import_circles() {
    assert_none(&circles(&imports(root())));
}

#[test]
fn the_engines_folders_use_only_later_ones() {
    assert_none(&engine_faults(&imports(root())));
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    let top = "mod a; mod b; pub use a::{A as Renamed, a};";
    for (code, count) in [
        ("use crate::a::A;", 2),
        ("use super::{Renamed};", 2),
        ("use crate::a::*;", 2),
        ("fn f() { vec![crate::a(); 2]; }", 2),
        ("pub use crate::a::A; fn f(_: A) {}", 2),
        ("pub use crate::a::A;", 0),
        ("pub(super) fn f(a: u8) { a; }", 0),
        ("#[cfg(test)] mod tests { use crate::a::A; }", 0),
    ] {
        let project = planted(&[
            ("tools/t/src/lib.rs", top),
            ("tools/t/src/a.rs", "use super::b; struct A(b::B);"),
            ("tools/t/src/b/mod.rs", code),
        ]);
        assert_eq!(circles(&imports(project.path())).len(), count, "{code}");
    }
}

#[test]
fn an_earlier_or_unknown_folder_of_the_engine_is_found() {
    let top = "mod api; mod scene; mod misc; pub use api::Turtle;";
    let project = planted(&[
        (&format!("{ENGINE}lib.rs"), top),
        (&format!("{ENGINE}api.rs"), "use crate::scene::Mark;"),
        (&format!("{ENGINE}scene.rs"), "use crate::Turtle;"),
        (&format!("{ENGINE}misc.rs"), ""),
    ]);
    let expected = [
        format!("{ENGINE}misc is in none of the engine's folders"),
        format!("{ENGINE}scene may not use {ENGINE}api"),
    ];
    assert_eq!(engine_faults(&imports(project.path())), expected);
}
