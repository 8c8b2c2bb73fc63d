//! Pictures in Markdown, which lie as files beside it.

use campaign::{Id, view::LegendView};

use super::{Writer, note::encoded};
use crate::illustrations::Sources;

impl<'a> Writer<'a> {
    pub fn showing(mut self, pictures: &'a Sources) -> Self {
        self.pictures = Some(pictures);
        self
    }

    /// A picture on a line of its own, if there is one to show.
    pub fn figure(&mut self, id: Option<&Id>, words: &str) {
        if self.file_of(id).is_some() {
            self.block().picture(id, words);
            self.line();
        }
    }

    /// A vault has each in its Legend's own note.
    pub(super) fn portraits(&mut self, legends: &[LegendView]) {
        if !self.setting.obsidian {
            legends
                .iter()
                .for_each(|it| self.figure(it.portrait.as_ref(), &it.name));
        }
    }

    /// Without a file, it is its words.
    pub(super) fn picture(&mut self, id: Option<&Id>, words: &str) {
        let Some(file) = self.file_of(id) else {
            self.text(words);
            return;
        };
        if self.setting.obsidian {
            let path = [self.within, file].concat();
            self.wiki_mark("![[", &path, words);
        } else {
            // `encoded` keeps an address's own escapes, and a file's name has none.
            let path = encoded(
                &file
                    .replace('%', "%25")
                    .replace('#', "%23")
                    .replace('?', "%3F")
                    .replace(':', "%3A"),
            );
            self.mark("![").text(words).mark(&format!("]({path})"));
        }
    }

    fn file_of(&self, id: Option<&Id>) -> Option<&'a str> {
        self.pictures?.get(id?).map(String::as_str)
    }
}
