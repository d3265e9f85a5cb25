//! The boards' colours. Each theme has strong contrast, to read from the back of a room.

use crate::{Color, Theme};

pub(super) const NAVY: Color = Color::rgb(0x0b, 0x10, 0x30);
pub(super) const WHITE: Color = Color::rgb(0xff, 0xff, 0xff);
pub(super) const CREAM: Color = Color::rgb(0xff, 0xf1, 0xb8);
pub(super) const PALE_BLUE: Color = Color::rgb(0xb4, 0xc3, 0xf0);
pub(super) const SLATE: Color = Color::rgb(0x3d, 0x49, 0x85);
pub(super) const GOLD: Color = Color::rgb(0xff, 0xd2, 0x3f);
pub(super) const ORANGE: Color = Color::rgb(0xff, 0x85, 0x1b);
pub(super) const RED: Color = Color::rgb(0xe6, 0x32, 0x3c);
pub(super) const CORAL: Color = Color::rgb(0xff, 0x7d, 0x78);
pub(super) const GREEN: Color = Color::rgb(0x5c, 0xe6, 0x8a);
pub(super) const CYAN: Color = Color::rgb(0x4c, 0xd0, 0xf5);

/// The colours that depend on the theme, by what they are for.
#[derive(Debug)]
pub(super) struct Palette {
    pub background: Color,
    /// The ground, and what tiles and players' names stand on.
    pub panel: Color,
    pub text: Color,
    pub heading: Color,
    /// The horizon.
    pub faint: Color,
    pub highlight: Color,
    pub good: Color,
    pub bad: Color,
    pub hidden_tile: Color,
}

const DARK: Palette = Palette {
    background: NAVY,
    panel: Color::rgb(0x23, 0x2e, 0x66),
    text: WHITE,
    heading: PALE_BLUE,
    faint: SLATE,
    highlight: GOLD,
    good: GREEN,
    bad: CORAL,
    hidden_tile: CYAN,
};

const LIGHT: Palette = Palette {
    background: Color::rgb(0xf2, 0xf9, 0xff),
    panel: Color::rgb(0xbf, 0xdc, 0xf7),
    text: NAVY,
    heading: SLATE,
    faint: PALE_BLUE,
    highlight: Color::rgb(0x10, 0x45, 0xb0),
    good: Color::rgb(0x06, 0x5c, 0x26),
    bad: Color::rgb(0xa8, 0x0f, 0x1c),
    hidden_tile: Color::rgb(0x16, 0x59, 0xc7),
};

impl Palette {
    /// The light colours for the light theme, and the dark ones for any other.
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Light => &LIGHT,
            _ => &DARK,
        }
    }
}
