//! Holds no code. It has the examples in the README and `docs/` compiled as doctests.
