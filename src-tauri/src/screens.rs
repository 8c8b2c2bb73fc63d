//! Serves the front end to the windows: the Monitor's at `/`, and the players' under `/players/`.

use std::{borrow::Cow, iter};

use tauri::{
    Assets, Url, Wry,
    plugin::{self, TauriPlugin},
    utils::assets::{AssetKey, AssetsIter, CspHash},
};

/// Keeps every window on these screens. WebKit would go to a file that is dropped where nothing takes it.
pub fn staying() -> TauriPlugin<Wry> {
    // Windows serves them from a host, and the export's preview is `about:srcdoc`.
    let is_ours = |to: &Url| {
        matches!(to.scheme(), "tauri" | "about") || to.host_str() == Some("tauri.localhost")
    };
    plugin::Builder::new("staying")
        .on_navigation(move |_, to| is_ours(to))
        .build()
}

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
