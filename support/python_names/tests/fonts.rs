//! The ways that a listing can give a font. Unless a test says not, Tk 8.6 reads them so.

use python_names::listing::Listing;
use turtle_engine::{Font, Mark, Screen};

fn read(font: &str) -> Result<Font, String> {
    let screen = Screen::headless();
    let listing = Listing::new("a.py", format!("write('a', font={font})"));
    let drawn = listing.draw(&screen, &mut Vec::new());
    drawn.map_err(|error| error.to_string())?;
    match screen.scene().marks().next() {
        Some(Mark::Text(text)) => Ok(text.font),
        other => panic!("{other:?} is not text"),
    }
}

#[track_caller]
fn check(font: &str, expected: Font) {
    assert_eq!(read(font), Ok(expected), "{font}");
}

fn sans(size: i32) -> Font {
    Font::new("Arial", size)
}

#[test]
fn a_tuple_or_a_list() {
    check("('Arial',)", sans(0));
    check("('Arial', '18')", sans(18));
    check("['Courier', -20]", Font::new("Courier", -20));
    check(
        "('Arial', 16, ('bold', 'italic'))",
        sans(16).bold().italic(),
    );
    check(
        "('Arial', 16, 'bold', 'underline')",
        sans(16).bold().underline(),
    );
    check(
        "('Arial', 12, 'overstrike italic')",
        sans(12).overstrike().italic(),
    );
    check("('Arial', 12, 'bold', 'normal')", sans(12));
    check("('Arial', 12, '')", sans(12));
    check("('Arial', 12, ())", sans(12));
    check("(12, 20)", sans(20));
}

#[test]
fn words() {
    let times = Font::new("Times", 14);
    check("'Arial 20 bold'", sans(20).bold());
    check(
        "'{Times New Roman} 14 {bold italic}'",
        times.bold().italic(),
    );
    check("'\"Times 3 Roman\" 14'", times);
    check(r"'Times\\ 3 14'", times);
}

#[test]
fn a_bare_number_is_not_a_size() {
    check("30", sans(0));
}

#[test]
fn options() {
    let courier = Font::new("Courier", 12);
    check("'-family Courier -size 12'", courier);
    check(
        "('-size', 12, '-family', 'Courier', '-underline', True)",
        courier.underline(),
    );
    check(
        "'-size -9 -weight bold -slant italic'",
        sans(-9).bold().italic(),
    );
    check("'-underline 0 -overstrike yes'", sans(0).overstrike());
}

#[test]
fn names() {
    check("'TkDefaultFont'", sans(10));
    check("'TkCaptionFont'", sans(12).bold());
    check("'TkFixedFont'", Font::new("Courier", 10));
    check(
        "'-*-courier-bold-r-*-*-20-*'",
        Font::new("Courier", -20).bold(),
    );
    check(
        "'-adobe-times-medium-i-normal--*-180-*'",
        Font::new("Times", -18).italic(),
    );
}

#[test]
fn some_slips_that_tk_refuses_are_understood() {
    check("'Times New Roman 14 Bold'", Font::new("Times", 14).bold());
    check("'-family Times New Roman -size 14'", Font::new("Times", 14));
    check("('Arial', 12.5)", Font::new("Arial", 12.5));
    check("(30, 'bold')", sans(30).bold());
    check("''", sans(0));
    check("()", sans(0));
}

#[test]
fn a_mistake_is_named() {
    for (font, message) in [
        (
            "True",
            "font must be like (\"Arial\", 12, \"bold\"), not True.",
        ),
        ("'Arial 12 blod'", "underline or overstrike, not \"blod\"."),
        ("'-size 12 -colour red'", "or -overstrike, not \"-colour\"."),
        ("'-size 12 -weight'", "\"-weight\" has no value after it."),
        ("'-size 12 -underline maybe'", "1 or 0, not \"maybe\"."),
        ("'-size 1e9'", "size is 2000, not 1000000000.0."),
        ("'-*-*-*-*-*-*-nan'", "size is 2000, not NaN."),
    ] {
        let error = read(font).unwrap_err();
        assert!(error.ends_with(message), "{error}");
    }
}
