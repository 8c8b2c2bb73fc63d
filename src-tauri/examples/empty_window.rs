//! A Tauri window with one word in it, which the benchmarks measure Throughline against.
//!
//! Given a file, it shows that page instead, with Throughline's styles and fonts.

use std::{borrow::Cow, env, error::Error, fs, iter};

use tauri::{
    Assets, Wry,
    utils::assets::{AssetKey, AssetsIter, CspHash},
};

struct Page(Vec<u8>);

impl Assets<Wry> for Page {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        match key.as_ref().trim_start_matches('/') {
            path if path.starts_with("assets/") => assets::monitor(path).map(|file| file.bytes),
            _ => Some(Cow::Borrowed(&self.0)),
        }
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(iter::empty())
    }

    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(iter::empty())
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let one_word = Ok(b"<!doctype html><main>Empty</main>".into());
    let page = Page(env::args_os().nth(1).map_or(one_word, fs::read)?);
    Ok(tauri::Builder::default().run(tauri::generate_context!(assets = page))?)
}
