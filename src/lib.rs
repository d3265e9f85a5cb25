//! The program is `main.rs`. This file only has the code in the README and `docs/` compiled
//! as doctests.

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/python.md")]
#[doc = include_str!("../docs/reuse.md")]
#[doc = include_str!("../docs/teaching.md")]
mod pages {}
