//! Reads back an SVG file that `svg` wrote. It refuses any file that has another form.

use std::collections::HashMap;
use std::io::Cursor as InMemory;

use base64::prelude::{BASE64_STANDARD, Engine};
use roxmltree::{Document, Node};

use super::svg::{OUR_CLASS, PNG_ADDRESS, font_family, text_anchor};
use crate::scene::{Align, Bitmap, Color, Cursor, Family, Font, Mark, Point, Scene};

const NOT_OURS: &str = "it is not a picture as this version of turtle-games saves it";
/// Nothing that we write is farther out, or wider.
const LARGEST_NUMBER: f64 = 1e16;

/// The bitmaps that have been defined so far, by the address that refers to them.
type Bitmaps = HashMap<String, Bitmap>;

/// The scene in a file's text. An error follows "can't read it:".
pub(crate) fn read_svg(text: &str) -> Result<Scene, String> {
    let document = Document::parse(text).map_err(|why| format!("it is damaged: {why}"))?;
    scene_in(document.root_element()).ok_or(NOT_OURS.to_owned())
}

fn scene_in(root: Node) -> Option<Scene> {
    let [rectangle, drawing] = Vec::from_iter(tags_in(root))[..] else {
        return None;
    };
    if drawing.attribute("class") != Some(OUR_CLASS) || drawing.has_attribute("transform") {
        return None;
    }
    let side = |name| root.attribute(name)?.parse().ok();
    let mut scene = Scene::default().resized(side("width")?, side("height")?);
    scene.backdrop.color = color(rectangle, "fill")?;
    let mut bitmaps = Bitmaps::new();
    for tag in tags_in(drawing) {
        add(&mut scene, tag, &mut bitmaps)?;
    }
    Some(scene)
}

/// Adds a mark, a turtle or the background picture.
fn add(scene: &mut Scene, tag: Node, bitmaps: &mut Bitmaps) -> Option<()> {
    let mut marks_in = |tags: Vec<Node>| {
        let each = tags.into_iter().map(|tag| marks_of(tag, bitmaps));
        Some(each.collect::<Option<Vec<_>>>()?.concat())
    };
    match tag.attribute("class") {
        Some("grid") => {}
        Some("background") => match marks_in(tags_in(tag).collect())?.pop()? {
            Mark::Image(image) => scene.backdrop.picture = Some(image.bitmap),
            _ => return None,
        },
        Some("turtle") => {
            scene.add_cursor(Cursor::looking_like(&marks_in(tags_in(tag).collect())?))
        }
        _ => {
            for mark in marks_in(vec![tag])? {
                let id = scene.reserve();
                scene.insert(id, mark);
            }
        }
    }
    Some(())
}

/// The one mark that a tag stands for, or none if it only defines a bitmap.
fn marks_of(tag: Node, bitmaps: &mut Bitmaps) -> Option<Vec<Mark>> {
    let width = || number(tag, "stroke-width").filter(|&it| it >= 0.0);
    let mark = match tag.tag_name().name() {
        "text" => text(tag)?,
        _ if tag.has_attribute("transform") => return None,
        "polyline" => Mark::line(points(tag, 2)?, color(tag, "stroke")?, width()?),
        "polygon" => {
            let [fill, outline] = [color(tag, "fill")?, color(tag, "stroke")?];
            let stamped_at = tag.attribute("data-stamped-at").and_then(point);
            Mark::polygon(points(tag, 1)?, fill, outline, width()?).stamped_at(stamped_at)
        }
        "circle" => {
            let diameter = 2.0 * number(tag, "r")?.abs();
            Mark::line(
                vec![place(tag, "cx", "cy")?; 2],
                color(tag, "fill")?,
                diameter,
            )
        }
        "use" => {
            let bitmap = bitmaps.get(tag.attribute("href")?)?.clone();
            Mark::image(place(tag, "x", "y")? - bitmap.top_left(), bitmap)
        }
        "defs" => return define(tags_in(tag).next()?, bitmaps).map(|()| Vec::new()),
        _ => return None,
    };
    Some(vec![mark])
}

fn define(image: Node, bitmaps: &mut Bitmaps) -> Option<()> {
    let data = image.attribute("href")?.strip_prefix(PNG_ADDRESS)?;
    let bitmap = Bitmap::from_png(InMemory::new(BASE64_STANDARD.decode(data).ok()?)).ok()?;
    bitmaps.insert(format!("#{}", image.attribute("id")?), bitmap);
    Some(())
}

fn text(tag: Node) -> Option<Mark> {
    let pieces: String = tags_in(tag).filter_map(|piece| piece.text()).collect();
    let string = tag.attribute("aria-label").unwrap_or(&pieces);
    let is_its_align = |&it: &Align| tag.attribute("text-anchor") == Some(text_anchor(it));
    let align = [Align::Left, Align::Center, Align::Right]
        .into_iter()
        .find(is_its_align)?;
    let position = place(tag, "x", "y")?;
    Some(Mark::text(
        position,
        string,
        color(tag, "fill")?,
        align,
        font(tag)?,
    ))
}

fn font(tag: Node) -> Option<Font> {
    let is_its_family = |&it: &Family| tag.attribute("font-family") == Some(font_family(it));
    let lines = tags_in(tag).find_map(|piece| piece.attribute("text-decoration"));
    let turn = tag.attribute("transform").unwrap_or("rotate(0");
    Some(Font {
        family: [Family::Sans, Family::Serif, Family::Mono]
            .into_iter()
            .find(is_its_family)?,
        pixels: number(tag, "font-size")?.abs(),
        bold: tag.has_attribute("font-weight"),
        italic: tag.has_attribute("font-style"),
        underline: lines.is_some_and(|it| it.contains("underline")),
        overstrike: lines.is_some_and(|it| it.contains("line-through")),
        angle: -parse(turn.strip_prefix("rotate(")?.split(' ').next()?)?,
    })
}

fn tags_in<'a, 'x>(tag: Node<'a, 'x>) -> impl Iterator<Item = Node<'a, 'x>> {
    tag.children().filter(Node::is_element)
}

fn points(tag: Node, fewest: usize) -> Option<Vec<Point>> {
    let all: Option<Vec<Point>> = tag.attribute("points")?.split(' ').map(point).collect();
    all.filter(|all| all.len() >= fewest)
}

/// Reads `x,y`. In SVG, y points down.
fn point(pair: &str) -> Option<Point> {
    let (x, y) = pair.split_once(',')?;
    Some(Point::new(parse(x)?, -parse(y)?))
}

fn place(tag: Node, x: &str, y: &str) -> Option<Point> {
    Some(Point::new(number(tag, x)?, -number(tag, y)?))
}

fn color(tag: Node, name: &str) -> Option<Color> {
    match tag.attribute(name)? {
        "none" => Some(Color::NONE),
        code => code.parse().ok(),
    }
}

fn number(tag: Node, name: &str) -> Option<f64> {
    parse(tag.attribute(name)?)
}

fn parse(text: &str) -> Option<f64> {
    text.parse()
        .ok()
        .filter(|it: &f64| it.abs() <= LARGEST_NUMBER)
}
