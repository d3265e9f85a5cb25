//! Which colours are shades of one another.

use turtle_engine::{Color, Mark};

use crate::shown::Shown;

/// The hues, in degrees, at which orange, yellow, green, blue, purple and red begin.
const HUES: [f64; 6] = [15.0, 45.0, 70.0, 170.0, 260.0, 340.0];
/// A colour whose red, green and blue are closer together than this has no hue to speak of.
const LEAST_SPREAD: f64 = 26.0;
/// How bright a colour with no hue is where grey begins, and where white does.
const GREYS: [f64; 2] = [50.0, 235.0];

#[derive(PartialEq)]
enum Family {
    Hue(usize),
    Grey(usize),
}

/// Each colour of a scene, once.
pub(crate) fn colors_in(shown: &Shown) -> Vec<Color> {
    let mut colors = vec![shown.background];
    colors.extend(shown.marks.iter().flat_map(|mark| match mark {
        Mark::Line(line) => vec![line.color],
        Mark::Polygon(polygon) => vec![polygon.fill, polygon.outline],
        Mark::Text(text) => vec![text.color],
        _ => Vec::new(),
    }));
    colors.sort_by_key(|color| color.to_rgb());
    colors.dedup();
    colors
}

/// The nearest of some colours that is a shade of this one, or else the colour itself.
pub(crate) fn nearest_shade(color: Color, others: &[Color]) -> Color {
    let Some(own) = color.to_rgb() else {
        return color;
    };
    let gap = |other: [u8; 3]| {
        (0..3)
            .map(|n| u32::from(own[n].abs_diff(other[n])))
            .sum::<u32>()
    };
    let with_rgb = others.iter().filter_map(|&it| Some((it, it.to_rgb()?)));
    let shades = with_rgb.filter(|&(_, other)| family(other) == family(own));
    let nearest = shades.min_by_key(|&(_, other)| gap(other));
    nearest.map_or(color, |(shade, _)| shade)
}

fn family(rgb: [u8; 3]) -> Family {
    let [red, green, blue] = rgb.map(f64::from);
    let most = red.max(green).max(blue);
    if most - red.min(green).min(blue) < LEAST_SPREAD {
        return Family::Grey(GREYS.partition_point(|&start| start <= most));
    }
    let angle = f64::atan2(3f64.sqrt() * (green - blue), 2.0 * red - green - blue);
    let hue = angle.to_degrees().rem_euclid(360.0);
    // Red lies at both ends of the hues.
    Family::Hue(HUES.partition_point(|&start| start <= hue) % HUES.len())
}
