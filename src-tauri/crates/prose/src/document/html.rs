//! A document as HTML that can neither run nor fetch anything. `ui/src/kit/prose.css` styles it.

use std::{fmt::Write, sync::LazyLock};

use pulldown_cmark::Alignment;

use super::{Document, Kind, Node, Picture};

/// Where a document's links and pictures lead.
pub trait Addresses {
    /// For the link that was this part of the text. With none, its words are plain.
    fn link(&mut self, part: usize) -> Option<String>;

    /// With none, its caption or name is shown.
    fn picture(&mut self, _picture: &Picture) -> Option<String> {
        None
    }
}

impl<F: FnMut(usize) -> Option<String>> Addresses for F {
    fn link(&mut self, part: usize) -> Option<String> {
        self(part)
    }
}

/// The writer below escapes all that was typed. This is the second lock on the door.
static CLEANER: LazyLock<ammonia::Builder> = LazyLock::new(|| {
    let mut cleaner = ammonia::Builder::default();
    cleaner
        .url_schemes(["http", "https", "mailto", "data"].into())
        .add_tags(["input"])
        .add_tag_attributes(
            "input",
            ["type", "checked", "disabled", "aria-label", "data-box"],
        )
        .add_tag_attributes("img", ["loading"])
        .add_generic_attributes(["class", "dir", "data-callout", "data-name"]);
    cleaner
});

impl Document {
    pub fn html(&self, addresses: &mut impl Addresses) -> String {
        let mut html = Html {
            out: String::new(),
            addresses,
        };
        html.nodes(&self.nodes);
        if !self.footnotes.is_empty() {
            html.out.push_str("<ol class=\"footnotes\">");
            for footnote in &self.footnotes {
                html.element(
                    "li",
                    &[("dir", direction(&footnote.nodes))],
                    &footnote.nodes,
                );
            }
            html.out.push_str("</ol>");
        }
        CLEANER.clean(&html.out).to_string()
    }
}

struct Html<'a> {
    out: String,
    addresses: &'a mut dyn Addresses,
}

/// Each run of words takes the direction of its own first letter.
const OWN_DIRECTION: (&str, &str) = ("dir", "auto");
const HIDDEN: [(&str, &str); 2] = [("class", "for-monitor"), ("title", "Hidden from players")];

impl Html<'_> {
    fn nodes(&mut self, nodes: &[Node]) {
        for (index, node) in nodes.iter().enumerate() {
            match node {
                Node::Text(text) => self.text(text),
                Node::Code(code) => self.words("code", &[], code),
                Node::Break => self.out.push_str("<br>\n"),
                Node::Rule => self.out.push_str("<hr>\n"),
                Node::Name { part, words } => match self.addresses.link(*part) {
                    Some(address) => self.words("a", &[OWN_DIRECTION, ("href", &address)], words),
                    None => self.words("bdi", &[], words),
                },
                Node::Missing(link) => {
                    let marks = [("class", "missing"), ("data-name", link.name())];
                    self.words("bdi", &marks, &link.words());
                }
                Node::Picture(picture) => match self.addresses.picture(picture) {
                    Some(address) => {
                        let alt = ("alt", picture.words());
                        self.open("img", &[("src", &address), alt, ("loading", "lazy")]);
                    }
                    None => self.text(picture.words()),
                },
                Node::CheckBox { number, done } => {
                    self.check_box(*number, *done, &nodes[index + 1..]);
                }
                Node::Cite(index) => _ = write!(self.out, "<sup>{}</sup>", index + 1),
                Node::CodeBlock { label, code } => {
                    self.open("pre", &[]);
                    if !label.is_empty() {
                        self.words("small", &[], &format!("{label}\n"));
                    }
                    self.words("code", &[], code);
                    self.out.push_str("</pre>\n");
                }
                Node::Group(kind, inner) => self.group(kind, inner),
            }
        }
    }

    /// It is drawn disabled, and only the Monitor's window lets it be ticked.
    fn check_box(&mut self, number: usize, done: bool, after: &[Node]) {
        let task = after.iter().take_while(|it| !it.is_block()).count();
        let (number, label) = (number.to_string(), super::words(&after[..task]));
        let mut marks = vec![("type", "checkbox"), ("disabled", "")];
        marks.extend(done.then_some(("checked", "")));
        marks.extend([("data-box", number.as_str()), ("aria-label", &label)]);
        self.open("input", &marks);
    }

    fn group(&mut self, kind: &Kind, inner: &[Node]) {
        let side = || ("dir", direction(inner));
        match kind {
            Kind::Paragraph => self.element("p", &[OWN_DIRECTION], inner),
            Kind::Heading(level) => self.element(&format!("h{level}"), &[OWN_DIRECTION], inner),
            Kind::Quote => self.element("blockquote", &[side()], inner),
            Kind::Callout(kind) => {
                let marks = [("class", "callout"), ("data-callout", kind), side()];
                self.element("div", &marks, inner);
            }
            Kind::Title => self.element("p", &[("class", "title"), OWN_DIRECTION], inner),
            Kind::List(None) => self.element("ul", &[side()], inner),
            Kind::List(Some(first)) => {
                self.element("ol", &[("start", &first.to_string()), side()], inner);
            }
            Kind::Item if is_task(inner) => self.element("li", &[("class", "task"), side()], inner),
            Kind::Item => self.element("li", &[side()], inner),
            Kind::Table(columns) => self.table(columns, inner),
            Kind::Row | Kind::Cell => self.nodes(inner),
            Kind::HiddenBlocks => self.element("div", &HIDDEN, inner),
            Kind::Hidden if inner.is_empty() => {}
            Kind::Hidden => self.element("span", &HIDDEN, inner),
            Kind::Emphasis => self.element("em", &[], inner),
            Kind::Strong => self.element("strong", &[], inner),
            Kind::Struck => self.element("del", &[], inner),
            Kind::Highlight => self.element("mark", &[], inner),
            Kind::Web { address, title } => {
                let mut marks = vec![("href", address.as_str())];
                marks.extend((!title.is_empty()).then_some(("title", title.as_str())));
                self.element("a", &marks, inner);
            }
        }
    }

    fn table(&mut self, columns: &[Alignment], rows: &[Node]) {
        self.open("table", &[("dir", direction(rows))]);
        for (index, row) in rows.iter().enumerate() {
            let Node::Group(_, cells) = row else { continue };
            let (part, tag) = match index {
                0 => ("<thead>", "th"),
                1 => ("<tbody>", "td"),
                _ => ("", "td"),
            };
            self.out.extend([part, "<tr>"]);
            for (cell, column) in cells.iter().zip(columns) {
                let mut marks = vec![OWN_DIRECTION];
                marks.extend(match column {
                    Alignment::None => None,
                    Alignment::Left => Some(("align", "left")),
                    Alignment::Center => Some(("align", "center")),
                    Alignment::Right => Some(("align", "right")),
                });
                self.element(tag, &marks, std::slice::from_ref(cell));
            }
            self.out.push_str("</tr>\n");
        }
        self.out.push_str("</table>\n");
    }

    fn element(&mut self, tag: &str, attributes: &[(&str, &str)], inner: &[Node]) {
        self.open(tag, attributes);
        self.nodes(inner);
        self.out.extend(["</", tag, ">"]);
        if matches!(tag, "p" | "li" | "th" | "td") || tag.starts_with('h') {
            self.out.push('\n');
        }
    }

    fn words(&mut self, tag: &str, attributes: &[(&str, &str)], words: &str) {
        self.open(tag, attributes);
        self.text(words);
        self.out.extend(["</", tag, ">"]);
    }

    fn open(&mut self, tag: &str, attributes: &[(&str, &str)]) {
        self.out.extend(["<", tag]);
        for (name, value) in attributes {
            self.out.extend([" ", name, "=\""]);
            self.text(value);
            self.out.push('"');
        }
        self.out.push('>');
    }

    fn text(&mut self, text: &str) {
        for letter in text.chars() {
            match letter {
                '<' => self.out.push_str("&lt;"),
                '&' => self.out.push_str("&amp;"),
                '"' => self.out.push_str("&quot;"),
                letter => self.out.push(letter),
            }
        }
    }
}

fn is_task(item: &[Node]) -> bool {
    match item.first() {
        Some(Node::Group(Kind::Paragraph, words)) => is_task(words),
        first => matches!(first, Some(Node::CheckBox { .. })),
    }
}

/// The side for a bullet or a quote's bar. A browser would not look into the paragraphs for it.
fn direction(nodes: &[Node]) -> &'static str {
    fn first_letter(nodes: &[Node]) -> Option<char> {
        nodes.iter().find_map(|node| match node {
            Node::Text(text) => text.chars().find(|it| it.is_alphabetic()),
            Node::Group(_, inner) => first_letter(inner),
            _ => None,
        })
    }
    let letter = first_letter(nodes).or_else(|| super::words(nodes).chars().next());
    match letter {
        Some('\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}') => "rtl",
        _ => "ltr",
    }
}
