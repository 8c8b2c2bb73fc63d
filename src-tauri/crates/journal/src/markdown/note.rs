//! A note is parsed and written again, so that nothing in it can run or reach into the rest of the file.

use campaign::{Target, view::Prose};
use pulldown_cmark::{Alignment, Event, Parser, Tag, TagEnd, TextMergeStream};

use super::Writer;

/// A note's headings go below those of game sessions and scenes.
const HEADINGS_ABOVE: usize = 3;
/// Stands for a `[[…]]` link while the note is parsed.
const LINK: &str = "throughline:";

struct Note<'w, 'a> {
    writer: &'w mut Writer<'a>,
    links: Vec<(Target, String)>,
    /// The next number of each open list, if it has numbers.
    lists: Vec<Option<u64>>,
    /// The margin's length outside each open quote and item.
    margins: Vec<usize>,
    /// What closes each open link.
    closings: Vec<String>,
    columns: Vec<Alignment>,
    /// A quote or an item has just been opened, so its first block starts on this line.
    fresh: bool,
}

impl Writer<'_> {
    pub fn note(&mut self, prose: &Prose) {
        let mut links = Vec::new();
        let source = prose.markdown(|target, name| {
            links.push((target.clone(), name.to_owned()));
            format!("[…]({LINK}{})", links.len() - 1)
        });
        let mut note = Note {
            writer: self,
            links,
            lists: Vec::new(),
            margins: Vec::new(),
            closings: Vec::new(),
            columns: Vec::new(),
            fresh: false,
        };
        let mut events = TextMergeStream::new(Parser::new_ext(&source, Prose::OPTIONS));
        while let Some(event) = events.next() {
            note.write(event, &mut events);
        }
    }
}

impl<'a> Note<'_, 'a> {
    fn write<'e>(&mut self, event: Event<'e>, events: &mut impl Iterator<Item = Event<'e>>) {
        match event {
            Event::Start(Tag::Paragraph) => self.block(),
            Event::Start(Tag::HtmlBlock) => {
                let html = self.words(events, TagEnd::HtmlBlock);
                self.block();
                self.inline().text(html.trim());
            }
            Event::Start(Tag::Heading { level, .. }) => {
                let title = self.words(events, TagEnd::Heading(level));
                self.writer
                    .heading((level as usize + HEADINGS_ABOVE).min(6), &title);
                self.fresh = false;
            }
            Event::Start(Tag::CodeBlock(_)) => {
                self.code_block(&self.words(events, TagEnd::CodeBlock))
            }
            Event::Start(Tag::BlockQuote(_)) => {
                self.block();
                self.enter("> ", "> ");
            }
            Event::Start(Tag::List(first)) => {
                // The blank line makes a nested list loose, but lets it start at any number.
                if self.lists.is_empty() || first.is_some_and(|first| first != 1) {
                    self.block();
                    self.fresh = true;
                }
                self.lists.push(first);
            }
            Event::End(TagEnd::List(_)) => drop(self.lists.pop()),
            Event::Start(Tag::Item) => self.item(),
            Event::End(TagEnd::Item | TagEnd::BlockQuote(_)) => {
                self.writer
                    .margin
                    .truncate(self.margins.pop().unwrap_or_default());
                self.fresh = false;
            }
            Event::Start(Tag::Link { dest_url, .. }) => match self.linked(&dest_url) {
                Some((target, name)) => {
                    self.words(events, TagEnd::Link);
                    self.inline().name(&target, &name);
                }
                None => self.link(&dest_url),
            },
            Event::End(TagEnd::Link) => {
                let closing = self.closings.pop().unwrap_or_default();
                if !closing.is_empty() {
                    self.inline().mark(&closing);
                }
            }
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => self.mark("*"),
            Event::Start(Tag::Strong) | Event::End(TagEnd::Strong) => self.mark("**"),
            Event::Start(Tag::Strikethrough) | Event::End(TagEnd::Strikethrough) => self.mark("~~"),
            Event::Text(text) | Event::InlineHtml(text) => _ = self.inline().text(&text),
            Event::Code(code) => self.code(&code),
            Event::SoftBreak => _ = self.writer.line(),
            Event::HardBreak => _ = self.writer.mark("\\").line(),
            Event::Rule => {
                self.block();
                self.mark("___");
            }
            other => self.table(other),
        }
    }

    fn table(&mut self, event: Event) {
        match event {
            Event::Start(Tag::Table(columns)) => {
                self.block();
                self.columns = columns;
                self.writer.setting.in_cell = true;
                self.mark("|");
            }
            Event::End(TagEnd::Table) => self.writer.setting.in_cell = false,
            Event::End(TagEnd::TableHead) => {
                self.writer.line().mark("|");
                for column in &self.columns {
                    self.writer.mark(match column {
                        Alignment::Center => " :-: |",
                        Alignment::Right => " --: |",
                        Alignment::Left | Alignment::None => " --- |",
                    });
                }
            }
            Event::Start(Tag::TableRow) => _ = self.writer.line().mark("|"),
            Event::Start(Tag::TableCell) => self.mark(" "),
            Event::End(TagEnd::TableCell) => self.mark(" |"),
            _ => {}
        }
    }

    fn inline(&mut self) -> &mut Writer<'a> {
        self.fresh = false;
        self.writer
    }

    fn mark(&mut self, markup: &str) {
        self.inline().mark(markup);
    }

    fn block(&mut self) {
        if !std::mem::take(&mut self.fresh) {
            self.writer.block();
        }
    }

    fn enter(&mut self, marker: &str, margin: &str) {
        self.margins.push(self.writer.margin.len());
        self.writer.open(marker).margin.push_str(margin);
        self.fresh = true;
    }

    /// Bullets are `*`, so that a note's list never runs on into the journal's own.
    fn item(&mut self) {
        if !self.fresh {
            self.writer.line();
        }
        let marker = match self.lists.last_mut() {
            Some(Some(number)) => format!(
                "{}. ",
                std::mem::replace(number, (*number + 1).min(999_999_999))
            ),
            _ => "* ".to_owned(),
        };
        self.enter(&marker, &" ".repeat(marker.len()));
    }

    fn linked(&self, address: &str) -> Option<(Target, String)> {
        self.links
            .get(address.strip_prefix(LINK)?.parse::<usize>().ok()?)
            .cloned()
    }

    /// Any link but one to the web or to an e-mail address is left as its words.
    fn link(&mut self, address: &str) {
        let lower = address.to_lowercase();
        if !["http://", "https://", "mailto:"]
            .iter()
            .any(|scheme| lower.starts_with(scheme))
        {
            return self.closings.push(String::new());
        }
        let unsafe_mark = |c: char| c.is_ascii_control() || " <>()[]\\|`\"*".contains(c);
        let encoded = address.chars().map(|c| {
            if unsafe_mark(c) {
                format!("%{:02X}", c as u8)
            } else {
                c.to_string()
            }
        });
        self.mark("[");
        self.closings
            .push(format!("]({})", encoded.collect::<String>()));
    }

    fn code(&mut self, code: &str) {
        let ticks = "`".repeat(longest_ticks(code) + 1);
        let pad = if code.starts_with('`') || code.ends_with('`') {
            " "
        } else {
            ""
        };
        let code = if self.writer.setting.in_cell {
            &code.replace('|', "\\|")
        } else {
            code
        };
        self.inline()
            .apart('`')
            .mark(&format!("{ticks}{pad}{code}{pad}{ticks}"));
    }

    fn code_block(&mut self, code: &str) {
        let fence = "`".repeat((longest_ticks(code) + 1).max(3));
        self.block();
        self.mark(&fence);
        for line in code.lines().flat_map(|line| line.split('\r')) {
            self.writer.line().mark(line);
        }
        self.writer.line().mark(&fence);
    }

    /// The plain words up to `end`.
    fn words<'e>(&self, events: &mut impl Iterator<Item = Event<'e>>, end: TagEnd) -> String {
        let mut words = String::new();
        while let Some(event) = events.next().filter(|event| *event != Event::End(end)) {
            match event {
                Event::Start(Tag::Link { dest_url, .. }) => {
                    if let Some((_, name)) = self.linked(&dest_url) {
                        self.words(events, TagEnd::Link);
                        words.push_str(&name);
                    }
                }
                Event::Text(text)
                | Event::Code(text)
                | Event::Html(text)
                | Event::InlineHtml(text) => words.push_str(&text),
                Event::SoftBreak | Event::HardBreak => words.push(' '),
                _ => {}
            }
        }
        words
    }
}

fn longest_ticks(code: &str) -> usize {
    code.split(|c| c != '`')
        .map(str::len)
        .max()
        .unwrap_or_default()
}
