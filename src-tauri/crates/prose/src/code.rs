//! Where a text is code, in which marks and links mean nothing.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use crate::OPTIONS;

/// Only what was surely meant as code: backticks within one line, and a fence that is closed.
/// An indent or a stray backtick is an easy slip, and must not lay a secret open.
#[derive(Default)]
pub(crate) struct Code(Vec<Range<usize>>);

impl Code {
    pub fn of(text: &str) -> Self {
        if !Self::may_be_in(text) {
            return Self::default();
        }
        // A comment that opens a line would make raw HTML of the code after it.
        let text = text.replace("<!--", ";!--");
        let events = Parser::new_ext(&text, OPTIONS).into_offset_iter();
        let code = events.filter(|(event, range)| match event {
            Event::Code(_) => !text[range.clone()].contains('\n'),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) => {
                is_closed(&text[range.clone()])
            }
            _ => false,
        });
        Self(code.map(|(_, range)| range).collect())
    }

    pub fn may_be_in(text: &str) -> bool {
        text.contains('`') || text.contains("~~~")
    }

    pub fn holds(&self, at: usize) -> bool {
        let next = self.0.get(self.0.partition_point(|range| range.end <= at));
        next.is_some_and(|range| range.contains(&at))
    }
}

fn is_closed(block: &str) -> bool {
    let block = block.trim();
    let Some(((_, last), mark)) = block.rsplit_once('\n').zip(block.chars().next()) else {
        return false;
    };
    let fence = &block[..block.len() - block.trim_start_matches(mark).len()];
    let last = last.trim_start_matches(['>', ' ', '\t']);
    last.starts_with(fence) && last.chars().all(|it| it == mark)
}
