//! A Tauri window with one word in it, which the benchmarks measure Throughline against.

use std::{borrow::Cow, iter};

use tauri::{
    Assets, Wry,
    utils::assets::{AssetKey, AssetsIter, CspHash},
};

struct OneWord;

impl Assets<Wry> for OneWord {
    fn get(&self, _: &AssetKey) -> Option<Cow<'_, [u8]>> {
        Some(Cow::Borrowed(b"<!doctype html><main>Empty</main>"))
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(iter::empty())
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(iter::empty())
    }
}

fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!(assets = OneWord))
}
