//! Reads Rust, with `syn` as the parser.
//!
//! | Module | Its job |
//! | --- | --- |
//! | `parse`, `nesting` | Turn text into syntax, unless it is nested too deeply |
//! | `comments`, `doc_tests`, `macros` | Find what the syntax leaves out |
//! | `names`, `kinds`, `name_lists` | Say what type a name stands for |
//! | `declarations`, `suite` | List the functions, and say which are tests |
//! | `links` | Finds the functions that a name may mean |
//! | `bodies`, `locals`, `signs` | Find what each function uses, and where it draws or plays |

mod bodies;
mod comments;
mod declarations;
mod doc_tests;
mod kinds;
mod links;
mod locals;
mod macros;
mod name_lists;
mod names;
mod nesting;
mod parse;
mod signs;
mod suite;

use super::{Code, SourceFile, Use};

/// Reads one submission's Rust files.
pub(crate) fn read(sources: &[SourceFile]) -> Code {
    let mut code = Code::default();
    let mut files = Vec::new();
    for source in sources {
        match parse::parse(source) {
            Ok(file) => files.push(file),
            Err(finding) => code.unreadable.push(finding),
        }
    }
    suite::mark_files(&mut files);
    let names = names::Names::of(&files);
    let declared = declarations::declare(&files, &names, &mut code);
    for file in &files {
        bodies::read(file, &names, &declared, &mut code);
    }
    let untraceable = declared.links.untraceable();
    code.suite_uses.extend(untraceable.map(|function| Use {
        function,
        is_certain: false,
    }));
    // The parser keeps a copy of every text until told not to, so memory would grow with the class.
    proc_macro2::extra::invalidate_current_thread_spans();
    code
}
