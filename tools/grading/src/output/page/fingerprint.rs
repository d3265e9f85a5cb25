//! A short name for some texts, which changes when they do.

const START: u64 = 0xcbf2_9ce4_8422_2325;
const PRIME: u64 = 0x0100_0000_01b3;
/// UTF-8 never has this byte, so it can mark where one text ends.
const END_OF_TEXT: u8 = 0xff;

/// The FNV-1a hash. Browsers keep these, and Rust's own hash may change in any release.
pub(super) fn fingerprint<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let bytes = texts
        .into_iter()
        .flat_map(|text| text.bytes().chain([END_OF_TEXT]));
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME);
    format!("{:016x}", bytes.fold(START, mix))
}
