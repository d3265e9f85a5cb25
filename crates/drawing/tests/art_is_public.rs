//! Builds `art` outside its crate, where only the public API can be reached.

#[path = "../src/art/mod.rs"]
mod art;

// `art` names what it uses from the crate's root, and here this file is the root.
use drawing::*;

#[test]
fn a_copy_of_art_draws_what_the_crates_own_does() {
    let mut picture = pictures::HangmanPicture::default();
    picture.misses = vec!["z".to_owned(); 5];
    let listing =
        listing::Listing::new("a", "#body\nfd(9)\n#left rocket\nfd(9)\n#left flame\nfd(9)");
    let outside = Screen::headless();
    art::HangmanBoard::new(
        &outside,
        art::Ship::from_listing(&listing).unwrap().fitted(),
    )
    .show(&picture);
    art::WheelBoard::new(&outside).show(&Default::default());
    let inside = Screen::headless();
    let ship = drawing::art::Ship::from_listing(&listing).unwrap().fitted();
    drawing::art::HangmanBoard::new(&inside, ship).show(&picture);
    drawing::art::WheelBoard::new(&inside).show(&Default::default());
    assert_eq!(outside.scene(), inside.scene());
    assert_eq!(art::OUTLINES, drawing::art::OUTLINES);
}
