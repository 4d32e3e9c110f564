//! Hands the page the fonts that the program holds.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::base::scene::font::FILES;

#[wasm_bindgen]
pub fn font(is_bold: bool) -> Vec<u8> {
    FILES[usize::from(is_bold)].to_vec()
}
