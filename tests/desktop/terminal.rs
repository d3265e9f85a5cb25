//! The games in a real terminal, which tmux provides.

use std::path::Path;

use crate::support::{Folder, PROGRAM, built, finish};
use crate::x_server::eventually;

/// An 80 by 24 terminal running one command, and then `stty` to show how it was left.
struct Terminal(Folder);

impl Terminal {
    fn run(variables: &str, arguments: &str) -> Self {
        Self::run_program(variables, Path::new(PROGRAM), arguments)
    }

    fn run_program(variables: &str, program: &Path, arguments: &str) -> Self {
        let program = program.display();
        // The trap keeps the shell alive through Ctrl+C. It is not interactive, so it mends nothing.
        let game = format!("sh -c 'echo $$ > pid; exec \"$0\" {arguments}' '{program}'");
        let echo = "stty -a | grep -o -- '-*echo '";
        let script = format!(
            "trap : INT; {variables} {game}; echo \"status $? $({echo}).\"; read x; seq 50; read x"
        );
        Self::open(Folder::with("script", script), "exec sh script")
    }

    /// A shell that can suspend and resume its programs, but leaves the terminal as they do.
    fn shell() -> Self {
        let terminal = Self::open(Folder::new(), "PS1='ready: ' exec dash -i");
        terminal.wait_for("ready:");
        terminal
    }

    fn open(folder: Folder, command: &str) -> Self {
        let terminal = Self(folder);
        terminal.tmux(&["new-session", "-d", "-x", "80", "-y", "24", command]);
        terminal
    }

    /// Waits until the shell has the terminal back, all scrolling and showing what is typed.
    fn wait_until_restored(&self, word: &str) {
        self.send(&[&format!(": {word}"), "Enter"]);
        self.wait_for(&format!(": {word}\nready:"));
        let region = self.tmux(&["display-message", "-p", "#{scroll_region_upper}"]);
        assert_eq!(region.trim(), "0");
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = self.0.command("tmux", "-u -f /dev/null -S socket");
        finish(tmux.args(arguments).spawn().unwrap(), "").out
    }

    fn send(&self, keys: &[&str]) {
        self.tmux(&[&["send-keys"], keys].concat());
    }

    #[track_caller]
    fn wait_for(&self, text: &str) -> String {
        eventually(text, || {
            Some(self.tmux(&["capture-pane", "-p"])).filter(|screen| screen.contains(text))
        })
    }

    fn is_coloured(&self) -> bool {
        self.tmux(&["capture-pane", "-p", "-e"]).contains("\x1b[")
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
#[ignore = "needs tmux"]
fn the_phrase_never_shows_and_letters_do() {
    let terminal = Terminal::run("", "wheel --display none");
    terminal.wait_for("Enter a phrase:");
    terminal.send(&["12345", "Enter"]);
    terminal.wait_for("one letter.\nEnter a phrase:");
    terminal.send(&["jazzy", "Enter"]);
    terminal.wait_for("Enter a letter:");
    terminal.send(&["q"]);
    let screen = terminal.wait_for("Enter a letter: q");
    assert!(
        !screen.contains("jaz") && !screen.contains("123"),
        "{screen}"
    );
}

#[test]
#[ignore = "needs tmux"]
fn echo_is_back_however_the_phrase_is_cut_short() {
    for (ending, status) in [("C-c", 130), ("kill", 130), ("C-d", 1)] {
        let terminal = Terminal::run("", "wheel");
        terminal.wait_for("Enter a phrase:");
        terminal.send(&["jazz"]);
        match ending {
            "kill" => drop(terminal.0.command("kill", &terminal.0.read("pid")).status()),
            "C-d" => terminal.send(&["C-u", "C-d"]),
            key => terminal.send(&[key]),
        }
        let screen = terminal.wait_for(&format!("status {status} echo ."));
        assert!(!screen.contains("jazz"), "{screen}");
        // The whole terminal scrolls again, so the picture moves off the top.
        terminal.send(&["Enter"]);
        assert!(!terminal.wait_for("49\n50").contains('▀'));
    }
}

#[test]
#[ignore = "needs tmux"]
fn with_no_window_hangman_is_drawn_above_its_prompts() {
    let terminal = Terminal::run("", "hangman --word moon --speed 0");
    terminal.wait_for("Guess a letter:");
    terminal.send(&["z", "Enter", "o", "Enter"]);
    terminal.wait_for("Word: _ o o _");
    let screen = terminal.wait_for("o   o");
    let (picture, text) = screen.split_at(screen.match_indices('\n').nth(15).unwrap().0);
    assert!(
        picture.contains("ROCKET HANGMAN") && picture.contains("1 of 5"),
        "{screen}"
    );
    assert!(
        text.trim_end().ends_with("Guess a letter:") && terminal.is_coloured(),
        "{screen}"
    );
    terminal.tmux(&["resize-window", "-x", "120", "-y", "40"]);
    terminal.wait_for(&format!("{}ROCKET HANGMAN", " ".repeat(50)));
}

#[test]
#[ignore = "needs tmux"]
fn no_color_is_respected() {
    let terminal = Terminal::run("NO_COLOR=1", "wheel --speed 0 --spins 57");
    terminal.wait_for("Enter a phrase:");
    terminal.send(&["go", "Enter"]);
    assert!(terminal.wait_for("$57 a consonant").contains('▒') && !terminal.is_coloured());
}

#[test]
#[ignore = "needs tmux"]
fn a_slow_save_shows_progress() {
    let listing = Folder::with(
        "a.py",
        "speed(1)\n".to_owned() + &"circle(200); lt(1)\n".repeat(9999),
    );
    let terminal = Terminal::run(
        "",
        &format!("draw {} --save a.gif", listing.path("a.py").display()),
    );
    terminal.wait_for("Saving a.gif: ");
    terminal.send(&["C-c"]);
    terminal.wait_for("status 130");
    assert!(!terminal.0.path("a.gif").exists());
}

#[test]
#[ignore = "needs tmux"]
fn a_hosts_word_never_shows_and_ctrl_c_brings_echo_back() {
    let terminal = Terminal::run("", "hangman --host --lives 1 --display none");
    terminal.wait_for("(hidden):");
    terminal.send(&["jazzy", "Enter"]);
    let screen = terminal.wait_for("Guess a letter:");
    assert!(!screen.contains("jaz"), "{screen}");
    terminal.send(&["q", "Enter"]);
    terminal.wait_for("Play again?");
    terminal.send(&["y", "Enter"]);
    terminal.wait_for("y\nHost, enter");
    terminal.send(&["C-c"]);
    terminal.wait_for("status 130 echo");
}

#[test]
#[ignore = "needs tmux"]
fn snake_takes_its_keys_from_the_terminal() {
    let terminal = Terminal::run_program("", &built("--example", "snake"), "");
    terminal.wait_for("Press an arrow key");
    terminal.wait_for("Keys go to the drawing.");
    terminal.send(&["Right"]);
    let screen = terminal.wait_for("status 0 echo");
    assert!(screen.contains("Game over") && !screen.contains("scored 0") && !screen.contains("^["));
}

#[test]
#[ignore = "needs tmux and Python"]
fn python_takes_keys_and_whole_lines_in_turn_until_ctrl_d() {
    let code = "from turtle import *\nonkey(lambda: print('hi', input('Name? ')), 'Up')\n\
        onkeypress(lambda: print('pressed'), 'x')\nlisten(); done(); print('closed')";
    let folder = Folder::with("a.py", code);
    let terminal = Terminal::run("", &format!("run {}", folder.path("a.py").display()));
    terminal.wait_for("Keys go to the drawing.");
    terminal.send(&["Up"]);
    terminal.wait_for("Name?");
    terminal.send(&["Max", "Enter"]);
    assert!(!terminal.wait_for("Name? Max\nhi Max").contains("pressed"));
    terminal.send(&["x"]);
    terminal.wait_for("pressed");
    terminal.send(&["C-d"]);
    terminal.wait_for("closed\nstatus 0 echo");
}

#[test]
#[ignore = "needs tmux"]
fn answers_can_be_edited_and_ctrl_c_counts_the_points_lost() {
    let terminal = Terminal::run("", "hangman --word a --display none");
    terminal.wait_for("Guess a letter:");
    terminal.send(&[
        "x", "BSpace", "a", "Enter", "n", "Enter", "Mry", "Left", "Left", "a", "Up",
    ]);
    terminal.wait_for("What is your name? Mary");
    terminal.send(&["Enter"]);
    terminal.wait_for("What is your name? Mary\nThanks for playing, Mary.");

    let terminal = Terminal::run("", "hangman --word a --display none");
    terminal.wait_for("Guess a letter:");
    terminal.send(&["a", "Enter"]);
    terminal.wait_for("Play again?");
    terminal.send(&["C-c"]);
    terminal.wait_for("Your 1 point was not saved.\nstatus 130 echo");
}

#[test]
#[ignore = "needs tmux"]
fn ctrl_z_and_ctrl_backslash_give_the_terminal_back_and_fg_hides_the_phrase_again() {
    let terminal = Terminal::shell();
    terminal.send(&[&format!("ulimit -c 0; {PROGRAM} wheel --speed 0"), "Enter"]);
    terminal.wait_for("Enter a phrase:");
    terminal.send(&["C-z"]);
    terminal.wait_for("Stopped");
    terminal.wait_until_restored("first");
    terminal.send(&["clear; fg", "Enter"]);
    eventually("the prompt, under the picture", || {
        let screen = terminal.wait_for("Enter a phrase:");
        screen.lines().nth(16)?.starts_with("Enter a").then_some(())
    });
    terminal.send(&["jazzy", "Enter"]);
    terminal.wait_for("To solve");
    assert!(!terminal.wait_for("Enter a letter:").contains("jazzy"));
    terminal.send(&["C-\\"]);
    terminal.wait_for("Quit");
    terminal.wait_until_restored("second");
}

#[test]
#[ignore = "needs tmux"]
fn a_long_paste_is_taken_whole() {
    let terminal = Terminal::run("", "hangman --word a --display none");
    terminal.wait_for("Guess a letter:");
    terminal.send(&[&"x".repeat(5000), "Enter"]);
    terminal.wait_for("That line is too long.");
}

#[test]
#[ignore = "needs tmux and Python"]
fn the_prompt_draws_in_the_terminal_and_outlives_ctrl_c() {
    let terminal = Terminal::run("", "run");
    terminal.wait_for(">>>");
    terminal.send(&[
        "turtle.dot(300, 'red'); print('dra' + 'wn'); __import__('time').sleep(600)",
        "Enter",
    ]);
    terminal.wait_for("drawn");
    eventually("the dot", || terminal.is_coloured().then_some(()));
    terminal.send(&["C-c"]);
    terminal.wait_for("KeyboardInterrupt");
    terminal.send(&["print('sti' + 'll', turtle.isdown()); exit()", "Enter"]);
    terminal.wait_for("still True");
    terminal.wait_for("status 0 echo");
}

#[test]
#[ignore = "needs tmux and Python"]
fn at_a_prompt_the_keys_are_the_drawings_only_during_done() {
    let terminal = Terminal::run("", "run");
    terminal.wait_for(">>>");
    terminal.send(&["turtle.onkey(lambda: print('heard', 2 + 3), 'k')", "Enter"]);
    terminal.send(&["print('k' * 3)", "Enter"]);
    assert!(!terminal.wait_for("kkk").contains("Keys go to"));
    terminal.send(&["turtle.done()", "Enter"]);
    terminal.wait_for("Keys go to");
    terminal.send(&["k"]);
    terminal.wait_for("heard 5");
    terminal.send(&["C-c"]);
    terminal.wait_for("KeyboardInterrupt");
    terminal.send(&["exit()", "Enter"]);
    terminal.wait_for("status 0 echo");
}
