//! The Python package, built into this program so that `run` needs nothing installed.

use crate::marshal::Data;
use crate::program::{Kind, Program};

/// What Python is started with. It fetches the modules from us.
pub(crate) const BOOTSTRAP: &str = include_str!("../turtle_games/bootstrap.py");
/// The turtle's methods, and their help.
const STUB: &str = include_str!("../turtle_games/turtle.pyi");
/// The modules that are compiled only if they are imported.
const SELDOM_USED: [(&str, &str); 5] = [
    ("testing", include_str!("../turtle_games/testing.py")),
    ("showing", include_str!("../turtle_games/showing.py")),
    ("calls", include_str!("../turtle_games/calls.py")),
    ("story", include_str!("../turtle_games/story.py")),
    ("printing", include_str!("../turtle_games/printing.py")),
];

/// The modules that every program needs. Each imports only those before it.
const MODULES: [(&str, &str); 24] = [
    ("__init__", include_str!("../turtle_games/__init__.py")),
    ("errors", include_str!("../turtle_games/errors.py")),
    ("channel", include_str!("../turtle_games/channel.py")),
    ("values", include_str!("../turtle_games/values.py")),
    ("sources", include_str!("../turtle_games/sources.py")),
    ("failures", include_str!("../turtle_games/failures.py")),
    ("closing", include_str!("../turtle_games/closing.py")),
    ("link", include_str!("../turtle_games/link.py")),
    ("clock", include_str!("../turtle_games/clock.py")),
    ("config", include_str!("../turtle_games/config.py")),
    ("manual", include_str!("../turtle_games/manual.py")),
    ("methods", include_str!("../turtle_games/methods.py")),
    ("bindings", include_str!("../turtle_games/bindings.py")),
    ("tk", include_str!("../turtle_games/tk.py")),
    ("screen", include_str!("../turtle_games/screen.py")),
    ("turtles", include_str!("../turtle_games/turtles.py")),
    ("dialogs", include_str!("../turtle_games/dialogs.py")),
    ("tk_modules", include_str!("../turtle_games/tk_modules.py")),
    ("module", include_str!("../turtle_games/module.py")),
    ("importing", include_str!("../turtle_games/importing.py")),
    ("afresh", include_str!("../turtle_games/afresh.py")),
    ("prompt", include_str!("../turtle_games/prompt.py")),
    ("hooks", include_str!("../turtle_games/hooks.py")),
    ("main", include_str!("../turtle_games/main.py")),
];

/// All that Python needs to begin: our modules, and what it is to run.
pub(crate) fn first_message(program: &Program) -> Data {
    let pair =
        |(first, second): (&str, &str)| Data::Tuple(vec![Data::text(first), Data::text(second)]);
    let kind = match program.kind {
        Kind::File => "file",
        Kind::Module => "module",
        Kind::Prompt => "prompt",
    };
    let seed = program
        .seed
        .map_or(Data::None, |seed| Data::Text(seed.to_string()));
    let own_file = std::env::current_exe().unwrap_or_default();
    Data::Tuple(vec![
        Data::Tuple(MODULES.map(pair).into()),
        Data::Tuple(vec![
            Data::text(STUB),
            Data::Tuple(SELDOM_USED.map(pair).into()),
        ]),
        Data::Tuple(vec![
            Data::text(kind),
            seed,
            Data::text(own_file.to_string_lossy()),
        ]),
    ])
}

#[cfg(test)]
mod tests {
    use python_names::{screen_methods, turtle_methods};

    use super::STUB;

    #[test]
    fn the_stub_has_every_name_that_a_listing_can_call() {
        let (turtle, screen) = STUB.split_once("class TurtleScreen").unwrap();
        for (class, methods) in [(turtle, turtle_methods()), (screen, screen_methods())] {
            for name in methods.iter().flat_map(|(names, _)| names.split(' ')) {
                let forms = [format!("    def {name}("), format!("    {name} = ")];
                assert!(forms.iter().any(|it| class.contains(it)), "{name}");
            }
        }
    }
}
