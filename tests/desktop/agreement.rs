//! Every output shows the same picture.

use crate::browser::open_page;
use crate::support::picture::Picture;
use crate::support::{Folder, PROGRAM, finish};
use crate::x_server::{Desktop, Running, eventually};

const MEDLEY: &str = include_str!("../data/medley.py");

/// Saves a listing as `a.py`, and gives its PNG.
fn png_of(listing: &str, folder: &Folder) -> Picture {
    folder.write("a.py", listing);
    folder.run("draw a.py --save a.png", "").succeeded();
    Picture::open(&folder.path("a.png"))
}

fn rendered_svg(folder: &Folder) -> Picture {
    let (width, height) = Picture::open(&folder.path("a.png")).size();
    // Our pixels put whole coordinates in their middles, and SVG on their corners.
    let placing = format!("--page-width {width} --page-height {height} --left 0.5 --top 0.5");
    let mut renderer = folder.command("rsvg-convert", &format!("a.svg {placing} -o svg.png"));
    finish(renderer.spawn().unwrap(), "").succeeded();
    Picture::open(&folder.path("svg.png"))
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_equals_the_png() {
    let desktop = Desktop::new();
    let png = png_of(MEDLEY, &desktop.folder);
    let _program = desktop.start(&mut desktop.command(PROGRAM, "draw a.py"));
    desktop.wait_for_picture("the PNG's pixels", |window| *window == png);
}

#[test]
#[ignore = "needs Xvfb"]
fn hidpi_and_resizing_paint_afresh_at_the_new_size() {
    let desktop = Desktop::new();
    desktop.folder.write(
        "a.py",
        "setup(200, 150); ht(); teleport(0, -200); sety(200)",
    );
    let mut command = desktop.command(PROGRAM, "draw a.py");
    let _program = desktop.start(command.env("WINIT_X11_SCALE_FACTOR", "2"));
    let has_sharp_line = |window: &Picture, scale: usize| {
        let inked = window.pixels[..window.width]
            .iter()
            .filter(|&&pixel| pixel != [255; 3]);
        window.width == 200 * scale && inked.eq(&vec![[0; 3]; scale])
    };
    desktop.wait_for_picture("a 2 px line", |window| has_sharp_line(window, 2));
    desktop.xdotool("getactivewindow windowsize 800 600");
    desktop.wait_for_picture("a 4 px line", |window| has_sharp_line(window, 4));
}

#[test]
#[ignore = "needs rsvg-convert and the DejaVu fonts"]
fn another_renderer_draws_the_svg_like_the_png() {
    let folder = Folder::new();
    let png = png_of(MEDLEY, &folder);
    folder.run("draw a.py --save a.svg", "").succeeded();
    let difference = rendered_svg(&folder).difference(&png);
    assert!(difference < 0.001, "{difference}");
    let without_a_word = png_of(&MEDLEY.replace("42", "17"), &folder);
    assert!(rendered_svg(&folder).difference(&without_a_word) > 0.001);
}

#[test]
#[ignore = "needs rsvg-convert and the DejaVu fonts"]
fn the_wheel_is_the_same_in_svg_and_png() {
    let folder = Folder::new();
    for name in ["a.png", "a.svg"] {
        folder.run(
            &format!("wheel --tv --spins 5,9 --save {name}"),
            "go on\ng\n",
        );
    }
    let difference = rendered_svg(&folder).difference(&Picture::open(&folder.path("a.png")));
    // That renderer rounds each letter's width, so a long centred line is a pixel out.
    assert!(difference < 0.003, "{difference}");
}

#[test]
#[ignore = "needs rsvg-convert and the DejaVu fonts"]
fn lines_under_and_through_text_are_the_same_in_svg_and_png() {
    let folder = Folder::new();
    // This renderer's lines end where the ink does, and a V has ink to both its edges.
    let listing = |style| format!("ht(); write('VVV', font=('Arial', 30, '{style}'))");
    for style in ["underline", "overstrike"] {
        let png = png_of(&listing(style), &folder);
        folder.run("draw a.py --save a.svg", "").succeeded();
        let svg = rendered_svg(&folder);
        assert!(svg.difference(&png) < 0.01, "{style}");
        assert!(svg.difference(&png_of(&listing("normal"), &folder)) > 0.01);
    }
}

/// A listing that writes a text in each alignment. It is short, since viewers round its letters.
fn in_each_alignment(text: &str) -> String {
    let write =
        |(y, align)| format!("sety({y}); write('{text}', False, '{align}', ('Arial', -32))\n");
    let lines = [(60, "left"), (0, "center"), (-60, "right")].map(write);
    format!("setup(700, 300); ht(); pu()\n{}", lines.concat())
}

const SHAPED_TEXTS: [&str; 5] = ["שיא (12)!", "مرحبا 12!", "a שָׁלוֹם!", "بِسْمِ لا", r"a\tb\tשם?"];

#[test]
#[ignore = "needs rsvg-convert and the DejaVu fonts"]
fn hebrew_arabic_and_tabs_are_the_same_in_svg_and_png() {
    let folder = Folder::new();
    for text in SHAPED_TEXTS {
        let png = png_of(&in_each_alignment(text), &folder);
        folder.run("draw a.py --save a.svg", "").succeeded();
        let difference = rendered_svg(&folder).difference(&png);
        assert!(difference < 0.02, "{text}: {difference}");
    }
}

#[test]
#[ignore = "needs Chromium and the DejaVu fonts"]
fn a_browser_shows_hebrew_arabic_and_tabs_as_the_png_does() {
    let folder = Folder::new();
    let png = png_of(&in_each_alignment(r"שיא (1)!\tمرحبا!"), &folder);
    folder.run("draw a.py --save a.svg", "").succeeded();
    open_page(&folder, "a.svg", "--window-size=700,600 --screenshot=b.png");
    let mut shot = Picture::open(&folder.path("b.png"));
    shot.pixels.truncate(png.pixels.len());
    let difference = shot.difference(&png);
    assert!(difference < 0.02, "{difference}");
}

#[test]
#[ignore = "needs Ghostscript"]
fn postscript_is_whole_and_in_the_middle_of_its_page() {
    for (size, corners) in [
        ("640, 480", [66, 216, 545, 575]),
        ("2160, 800", [36, 296, 575, 495]),
    ] {
        let folder = Folder::with("a.py", format!("setup({size}); bgcolor('red')"));
        folder.run("draw a.py --save a.ps", "").succeeded();
        let arguments = "-q -dSAFER -sDEVICE=png16m -sPAPERSIZE=letter -o a.png a.ps";
        finish(folder.command("gs", arguments).spawn().unwrap(), "").succeeded();
        let page = Picture::open(&folder.path("a.png"));
        let is_red = |&index: &usize| page.pixels[index][1] < 128;
        let mut red = (0..page.pixels.len()).filter(is_red);
        let ends = [red.next().unwrap(), red.next_back().unwrap()];
        let places = ends.map(|index| [index % page.width, index / page.width]);
        assert_eq!(places.concat(), corners);
    }
}

#[test]
#[ignore = "needs a CJK font"]
fn chinese_japanese_and_korean_come_from_the_systems_fonts() {
    let folder = Folder::new();
    let written = |text| {
        png_of(
            &format!("ht(); write('{text}', font=('Arial', -100))"),
            &folder,
        )
    };
    // Unicode will never give this number a character, so it is always a box.
    let empty_box = written("\u{fdd0}");
    for character in ["海", "か", "한"] {
        assert!(
            written(character).difference(&empty_box) > 0.3,
            "{character}"
        );
    }
    // The character for "one" is a single level stroke, nearly as wide as the font's size.
    let one = written("一");
    let rows = one.pixels.chunks(one.width);
    let ink_in_rows = rows.map(|row| row.iter().filter(|&&pixel| pixel == [0; 3]).count());
    let strokes: Vec<_> = ink_in_rows.filter(|&ink| ink > 0).collect();
    assert!(strokes.len() < 25, "{strokes:?}");
    assert!((75..100).contains(strokes.iter().max().unwrap()));
}

#[cfg(feature = "turtle")]
#[test]
#[ignore = "needs Xvfb with OpenGL"]
fn the_turtle_crate_draws_our_ship() {
    let desktop = Desktop::new();
    let ship = include_str!("../../examples/ship.py");
    let filled =
        format!("ship.pensize(6); ship.fillcolor('red'); ship.ht()\n{ship}\nship.end_fill()");
    let png = png_of(
        &filled.replace(
            "# Left flame",
            "ship.teleport(-100, -130); ship.begin_fill()",
        ),
        &desktop.folder,
    );
    let _program = desktop.start(&mut desktop.command(PROGRAM, "draw a.py --display turtle"));
    desktop.wait_for_picture("our ship", |window| window.difference(&png) < 0.01);
    desktop.close_window();
}

#[test]
#[ignore = "needs Weston"]
fn the_window_draws_under_wayland() {
    let folder = Folder::with("a.py", "setup(300, 200); dot(100, 'magenta')");
    let command = |program, arguments| {
        let mut command = folder.command(program, arguments);
        command
            .env("XDG_RUNTIME_DIR", folder.path(""))
            .env("WAYLAND_DISPLAY", "test");
        command
    };
    let server =
        "--backend=headless-backend.so --use-pixman --socket=test --debug --no-config --log=log";
    let _weston = Running(command("weston", server).spawn().unwrap());
    eventually("Weston", || folder.path("test").exists().then_some(()));
    let _program = Running(
        command(PROGRAM, "draw a.py --display window")
            .spawn()
            .unwrap(),
    );
    eventually("the dot in a screenshot", || {
        command("weston-screenshooter", "").output().unwrap();
        let files = folder
            .path("")
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path());
        let mut shots = files.filter(|path| path.extension().is_some_and(|ending| ending == "png"));
        let dot_area = |shot: Picture| shot.pixels.iter().filter(|&&p| p == [255, 0, 255]).count();
        shots.find(|shot| (7500..8000).contains(&dot_area(Picture::open(shot))))
    });
}
