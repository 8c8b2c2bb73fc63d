//! A note is read and written again, so that nothing in it can run or reach into the rest of the file.

use std::collections::HashSet;

use campaign::view::Prose;
use prose::{Alignment, Kind, Link, Node, words};

use super::{Writer, writer::harmless};

/// A note's headings go below those of game sessions and scenes.
const HEADINGS_ABOVE: usize = 3;
const HIDDEN: &str = "For the Monitor alone";

struct Note<'w, 'a> {
    writer: &'w mut Writer<'a>,
    prose: &'w Prose,
    /// How many footnotes the file had before this note.
    footnotes_before: usize,
    cited: HashSet<usize>,
    open_lists: usize,
    /// A quote or an item has just been opened, so its first block starts on this line.
    fresh: bool,
}

impl Writer<'_> {
    pub fn note(&mut self, prose: &Prose) {
        let document = prose.document();
        let footnotes_before = self.footnotes;
        self.footnotes += document.footnotes.len();
        let mut note = Note {
            writer: self,
            prose,
            footnotes_before,
            cited: HashSet::new(),
            open_lists: 0,
            fresh: false,
        };
        note.nodes(&document.nodes);
        for (index, footnote) in document.footnotes.iter().enumerate() {
            // A reader of Markdown drops a footnote that nothing cites.
            if note.cited.contains(&index) {
                note.block();
                let marker = format!("{}: ", note.label(index));
                note.within(&marker, "    ", &footnote.nodes);
            } else {
                note.nodes(&footnote.nodes);
            }
        }
    }
}

impl<'a> Note<'_, 'a> {
    fn nodes(&mut self, nodes: &[Node]) {
        for (index, node) in nodes.iter().enumerate() {
            if index > 0 && nodes[index - 1].is_block() && !node.is_block() {
                self.block();
            }
            match node {
                Node::Text(text) => _ = self.inline().text(text),
                Node::Code(code) => self.code(code),
                Node::Break if self.writer.setting.in_cell => self.mark(" "),
                Node::Break if self.writer.setting.opens_line => {}
                Node::Break => self.writer.break_line(),
                Node::Name { part, words } => {
                    match self.prose.0.get(*part).and_then(|it| it.link.as_ref()) {
                        Some(target) => _ = self.inline().name(target, words),
                        None => _ = self.inline().text(words),
                    }
                }
                Node::Missing(link) => self.missing(link),
                Node::Picture(picture) => {
                    let id = self.prose.picture(picture);
                    self.inline().picture(id, picture.words());
                }
                Node::CheckBox { done, .. } => {
                    _ = self.writer.open(if *done { "[x] " } else { "[ ] " });
                }
                Node::Cite(index) => {
                    self.cited.insert(*index);
                    // At the start of a line, a colon after it would begin the footnote itself.
                    let apart = self.writer.setting.opens_line;
                    self.mark(&self.label(*index));
                    self.mark(if apart { " " } else { "" });
                }
                Node::Rule => {
                    self.block();
                    self.mark("___");
                }
                Node::CodeBlock { label, code } => self.code_block(label, code),
                Node::Group(kind, inner) => self.group(kind, inner),
            }
        }
    }

    fn group(&mut self, kind: &Kind, inner: &[Node]) {
        let obsidian = self.writer.setting.obsidian;
        match kind {
            Kind::Paragraph => {
                self.block();
                self.nodes(inner);
            }
            Kind::Heading(level) => {
                let above = if self.writer.setting.alone {
                    0
                } else {
                    HEADINGS_ABOVE
                };
                let level = (level + above).min(6);
                if obsidian && inner.iter().any(hides) {
                    // Its marks must last, or importing the vault would lay the words open.
                    self.block();
                    self.between(&format!("{} ", "#".repeat(level)), inner, "");
                } else {
                    self.inline().heading(level, &heading(inner));
                }
            }
            Kind::Quote => {
                self.block();
                self.within("> ", "> ", inner);
            }
            Kind::Callout(kind) => match inner.split_first() {
                Some((Node::Group(Kind::Title, title), body)) => self.callout(kind, title, body),
                _ => self.callout(kind, &[], inner),
            },
            Kind::HiddenBlocks => self.callout("secret", &[Node::Text(HIDDEN.into())], inner),
            Kind::Title => {
                self.block();
                self.between("**", inner, "**");
            }
            Kind::List(first) => self.list(*first, inner),
            Kind::Table(columns) => self.table(columns, inner),
            Kind::Item | Kind::Row | Kind::Cell => self.nodes(inner),
            Kind::Hidden if obsidian => self.between("%%", inner, "%%"),
            Kind::Hidden => self.between(&format!("({HIDDEN}: "), inner, ")"),
            Kind::Emphasis => self.between("*", inner, "*"),
            Kind::Highlight if obsidian => self.between("==", inner, "=="),
            Kind::Strong | Kind::Highlight => self.between("**", inner, "**"),
            Kind::Struck => self.between("~~", inner, "~~"),
            Kind::Web { address, title } => {
                self.between("[", inner, &format!("]({})", encoded(address)));
                if !title.is_empty() {
                    self.inline().text(&format!(" ({title})"));
                }
            }
        }
    }

    fn inline(&mut self) -> &mut Writer<'a> {
        self.fresh = false;
        self.writer
    }

    fn mark(&mut self, markup: &str) {
        self.inline().mark(markup);
    }

    fn between(&mut self, opening: &str, nodes: &[Node], closing: &str) {
        if !nodes.is_empty() {
            self.mark(opening);
            self.nodes(nodes);
            self.mark(closing);
        }
    }

    fn block(&mut self) {
        if !std::mem::take(&mut self.fresh) {
            self.writer.block();
        }
    }

    fn within(&mut self, marker: &str, margin: &str, nodes: &[Node]) {
        self.enter(marker, margin, |note| note.nodes(nodes));
    }

    fn enter(&mut self, marker: &str, margin: &str, write: impl FnOnce(&mut Self)) {
        let outside = self.writer.margin.len();
        self.writer.open(marker).margin.push_str(margin);
        self.fresh = true;
        write(self);
        self.writer.margin.truncate(outside);
        self.fresh = false;
    }

    /// Outside Obsidian it is a quote under a bold title.
    fn callout(&mut self, kind: &str, title: &[Node], body: &[Node]) {
        self.block();
        self.enter("> ", "> ", |note| {
            if note.writer.setting.obsidian {
                note.mark(&format!("[!{kind}] "));
                note.nodes(title);
            } else {
                note.between("**", title, "**");
                if kind != "secret" && words(title).to_lowercase() != kind {
                    note.inline().text(&format!(" ({kind})"));
                }
            }
            let lists = std::mem::take(&mut note.open_lists);
            note.nodes(body);
            note.open_lists = lists;
        });
    }

    /// Bullets are `*`, so that a note's list never runs on into the journal's own.
    fn list(&mut self, first: Option<u64>, items: &[Node]) {
        // The blank line makes a nested list loose, but lets it start at any number.
        if self.open_lists == 0 || first.is_some_and(|first| first != 1) {
            self.block();
            self.fresh = true;
        }
        self.open_lists += 1;
        for (item, index) in items.iter().zip(0..) {
            if !self.fresh {
                self.writer.line();
            }
            let number = first.map(|first| (first + index).min(999_999_999));
            let marker = number.map_or("* ".to_owned(), |number| format!("{number}. "));
            self.within(
                &marker,
                &" ".repeat(marker.len()),
                std::slice::from_ref(item),
            );
        }
        self.open_lists -= 1;
    }

    fn table(&mut self, columns: &[Alignment], rows: &[Node]) {
        self.block();
        self.writer.setting.in_cell = true;
        for (index, row) in rows.iter().enumerate() {
            let Node::Group(_, cells) = row else { continue };
            if index > 0 {
                self.writer.line();
            }
            self.mark("|");
            for cell in cells {
                self.between(" ", std::slice::from_ref(cell), " |");
            }
            if index == 0 {
                self.writer.line().mark("|");
                for column in columns {
                    self.mark(match column {
                        Alignment::Center => " :-: |",
                        Alignment::Right => " --: |",
                        Alignment::Left | Alignment::None => " --- |",
                    });
                }
            }
        }
        self.writer.setting.in_cell = false;
    }

    /// In a vault it may name one of the Monitor's own notes.
    fn missing(&mut self, link: &Link) {
        let address = harmless(link.address());
        if self.writer.setting.obsidian && !address.is_empty() {
            self.inline()
                .wiki_link(&address, link.alias().unwrap_or(&address));
        } else {
            self.inline().text(&link.words());
        }
    }

    fn label(&self, footnote: usize) -> String {
        format!("[^{}]", self.footnotes_before + footnote + 1)
    }

    fn code(&mut self, code: &str) {
        let ticks = "`".repeat(longest_ticks(code) + 1);
        let pad = if code.starts_with('`') || code.ends_with('`') {
            " "
        } else {
            ""
        };
        let mut code = code.replace(char::is_control, " ");
        if self.writer.setting.in_cell {
            code = code.replace('|', "\\|");
        }
        if !code.is_empty() {
            let marked = format!("{ticks}{pad}{code}{pad}{ticks}");
            self.inline().apart('`').mark(&marked);
        }
    }

    /// The label is kept off the fence, where a plug-in could take it as an order to run the code.
    fn code_block(&mut self, label: &str, code: &str) {
        if !label.is_empty() {
            self.block();
            self.inline().mark("*").text(label).mark("*");
        }
        let fence = "`".repeat((longest_ticks(code) + 1).max(3));
        self.block();
        self.mark(&fence);
        for line in code.lines().flat_map(|line| line.split('\r')) {
            self.writer.line().mark(line);
        }
        self.writer.line().mark(&fence);
    }
}

fn hides(node: &Node) -> bool {
    matches!(node, Node::Group(kind, inner) if *kind == Kind::Hidden || inner.iter().any(hides))
}

/// A heading is plain words, since its anchor is made from them.
fn heading(nodes: &[Node]) -> String {
    fn marked(node: &Node) -> Node {
        let Node::Group(kind, inner) = node else {
            return node.clone();
        };
        let mut inner: Vec<_> = inner.iter().map(marked).collect();
        if *kind == Kind::Hidden {
            inner.insert(0, Node::Text(format!("({HIDDEN}: ")));
            inner.push(Node::Text(")".into()));
        }
        Node::Group(kind.clone(), inner)
    }
    words(&nodes.iter().map(marked).collect::<Vec<_>>())
}

pub(super) fn encoded(address: &str) -> String {
    let is_unsafe = |c: char| c.is_ascii_control() || " <>()[]\\|`\"*".contains(c);
    let letters = address.chars().map(|c| {
        if is_unsafe(c) {
            format!("%{:02X}", c as u8)
        } else {
            c.to_string()
        }
    });
    letters.collect()
}

fn longest_ticks(code: &str) -> usize {
    code.split(|c| c != '`')
        .map(str::len)
        .max()
        .unwrap_or_default()
}
