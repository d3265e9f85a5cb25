//! The boards' colours: bright on dark, to read from the back of a room.

use crate::Color;

pub(super) const NIGHT: Color = Color::rgb(0x0b, 0x10, 0x30);
pub(super) const PANEL: Color = Color::rgb(0x23, 0x2e, 0x66);
pub(super) const STARLIGHT: Color = Color::rgb(0xff, 0xff, 0xff);
pub(super) const MOONLIGHT: Color = Color::rgb(0xff, 0xf1, 0xb8);
pub(super) const MIST: Color = Color::rgb(0xb4, 0xc3, 0xf0);
pub(super) const DIM: Color = Color::rgb(0x3d, 0x49, 0x85);
pub(super) const GOLD: Color = Color::rgb(0xff, 0xd2, 0x3f);
pub(super) const ORANGE: Color = Color::rgb(0xff, 0x85, 0x1b);
pub(super) const RED: Color = Color::rgb(0xe6, 0x32, 0x3c);
pub(super) const CORAL: Color = Color::rgb(0xff, 0x7d, 0x78);
pub(super) const GREEN: Color = Color::rgb(0x5c, 0xe6, 0x8a);
pub(super) const CYAN: Color = Color::rgb(0x4c, 0xd0, 0xf5);
