//! A page's note in the vault. All below its last rule is made anew, so an import leaves it out.

use campaign::view::PageStanding;
use serde_json::json;

use super::{facts, target};
use crate::vault::{CONTENTS, Note, Vault};

impl Vault<'_> {
    pub(crate) fn page(&self, standing: &PageStanding) -> Note {
        let (page, target) = (&standing.page, target(&standing.page));
        let mut out = self.titled(&page.name, "").alone();
        out.page_text(standing);
        out.block().mark("___").line().facts(&facts(standing));
        let thread = self.threads.get(&target).map_or(&[][..], Vec::as_slice);
        for (index, part) in thread.chunk_by(|a, b| a.0 == b.0).enumerate() {
            match index {
                0 => out.item().mark("**Told in:** "),
                _ => out.text(", "),
            };
            let chapter = part[0].0;
            out.note_link(
                &self.chapter_names[chapter],
                &self.chapters[chapter].title(),
            );
        }
        out.item().note_link(CONTENTS, CONTENTS);
        let aliases = (!page.aliases.is_empty()).then_some(&page.aliases);
        let properties = [
            ("type", json!(page.kind)),
            ("title", json!(page.name)),
            ("aliases", json!(aliases)),
            ("visibility", json!(page.visibility)),
        ];
        self.note(&self.names[&target], properties, out)
    }
}
