//! A tiny program that unpacks the page's real one. Browsers can undo gzip by themselves, but LZMA
//! makes the program a quarter smaller, and only so does the page stay within its size limit.

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::wasm_bindgen;

/// The content of an `.lzma` file, or nothing if it is damaged.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let reader = LzmaReader::new_mem_limit(packed, u32::MAX, None);
    if reader.and_then(|mut reader| reader.read_to_end(&mut bytes)).is_err() {
        bytes.clear();
    }
    bytes
}
