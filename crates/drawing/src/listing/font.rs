pub(super) fn read_font(_: &super::value::Value) -> Result<crate::scene::Font, String> {
    let _ = super::limits::LARGEST_FONT;
    Ok(Default::default())
}
