//! Any text at all must be drawn or refused, without a panic.

#![no_main]

use drawing::Screen;
use drawing::listing::Listing;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // These two would wait for the keyboard.
    if !text.to_lowercase().contains("input") {
        let _ = Listing::new("fuzz", text).draw(&Screen::headless(), &mut std::io::sink());
    }
});
