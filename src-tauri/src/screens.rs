//! Serves the front end to the windows: the Monitor's at `/`, and the players' under `/players/`.

use std::{borrow::Cow, iter};

use tauri::{
    Assets, Wry,
    utils::assets::{AssetKey, AssetsIter, CspHash},
};

pub struct Screens;

impl Assets<Wry> for Screens {
    fn get(&self, key: &AssetKey) -> Option<Cow<'_, [u8]>> {
        let path = key.as_ref().trim_start_matches('/');
        let file = path
            .strip_prefix("players/")
            .map_or_else(|| assets::monitor(path), assets::players);
        file.map(|file| file.bytes)
    }

    fn iter(&self) -> Box<AssetsIter<'_>> {
        Box::new(iter::empty())
    }

    /// There are no inline scripts to allow.
    fn csp_hashes(&self, _: &AssetKey) -> Box<dyn Iterator<Item = CspHash<'_>> + '_> {
        Box::new(iter::empty())
    }
}
