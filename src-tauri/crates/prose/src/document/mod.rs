//! What a text says, as a tree from which every screen and export is written.

mod html;
mod inline;
mod read;
mod tokens;

pub use html::Addresses;
use pulldown_cmark::{Alignment, Event, Parser};
pub(crate) use tokens::is_token;

use crate::{Link, OPTIONS};

/// A stretch of a text whose links have been looked up.
#[derive(Debug, Clone, Copy)]
pub enum Part<'a> {
    Typed(&'a str),
    /// The words of a link that names something. [`Node::Name`] gives this part's index.
    Name(&'a str),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Document {
    pub nodes: Vec<Node>,
    /// Those that are cited, in the order of their numbers, and then the rest.
    pub footnotes: Vec<Footnote>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Footnote {
    pub nodes: Vec<Node>,
    pub cited: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Node {
    Text(String),
    Code(String),
    Break,
    Name {
        part: usize,
        words: String,
    },
    /// A link that names nothing.
    Missing(Link),
    Picture(Picture),
    /// [`crate::tick`] takes its number.
    CheckBox {
        number: usize,
        done: bool,
    },
    /// An index of [`Document::footnotes`].
    Cite(usize),
    Rule,
    /// `label` is what was typed after the opening fence.
    CodeBlock {
        label: String,
        code: String,
    },
    Group(Kind, Vec<Node>),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Kind {
    Paragraph,
    Heading(usize),
    Quote,
    /// Of a kind such as `warning`. It opens with its [`Kind::Title`].
    Callout(String),
    Title,
    /// With its first number, if it has numbers.
    List(Option<u64>),
    Item,
    /// Its first row is its head.
    Table(Vec<Alignment>),
    Row,
    Cell,
    /// Blocks for the Monitor alone.
    HiddenBlocks,
    /// Words for the Monitor alone.
    Hidden,
    Emphasis,
    Strong,
    Struck,
    Highlight,
    /// A link to the web or to an e-mail address.
    Web {
        address: String,
        title: String,
    },
}

/// `![[name|caption]]` or `![caption](name)`. One on the web is a link instead.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Picture {
    /// With its folder, if one was typed.
    pub name: String,
    pub caption: String,
}

impl Picture {
    /// Obsidian takes a last `|300` or `|300x200` as a size.
    pub(crate) fn new(name: &str, caption: &str) -> Self {
        let (words, last) = caption.rsplit_once('|').unwrap_or(("", caption));
        let is_size = last.trim().split('x').all(|it| it.parse::<u16>().is_ok());
        Self {
            name: name.trim().to_owned(),
            caption: if is_size { words } else { caption }.trim().to_owned(),
        }
    }

    /// What stands in its place where it cannot be shown.
    pub fn words(&self) -> &str {
        if self.caption.is_empty() {
            &self.name
        } else {
            &self.caption
        }
    }
}

impl Document {
    /// Hidden passages are kept and marked, so text for players must have been cut already.
    pub fn read<'a>(parts: impl IntoIterator<Item = Part<'a>>) -> Self {
        read::document(parts)
    }

    /// A text in which no link names anything.
    pub fn of(text: &str) -> Self {
        Self::read([Part::Typed(text)])
    }

    /// All that it says, on one line.
    pub fn words(&self) -> String {
        let footnotes = self.footnotes.iter().map(|it| words(&it.nodes));
        let all: Vec<_> = [words(&self.nodes)].into_iter().chain(footnotes).collect();
        all.join(" ")
    }

    pub fn change_pictures(&mut self, mut change: impl FnMut(&mut Picture)) {
        let footnotes = self.footnotes.iter_mut().flat_map(|it| &mut it.nodes);
        let mut waiting: Vec<_> = self.nodes.iter_mut().chain(footnotes).collect();
        while let Some(node) = waiting.pop() {
            match node {
                Node::Picture(picture) => change(picture),
                Node::Group(_, nodes) => waiting.extend(nodes),
                _ => {}
            }
        }
    }

    pub fn pictures(&self) -> Vec<&Picture> {
        let footnotes = self.footnotes.iter().flat_map(|it| &it.nodes);
        let mut waiting: Vec<_> = self.nodes.iter().chain(footnotes).rev().collect();
        let mut pictures = Vec::new();
        while let Some(node) = waiting.pop() {
            match node {
                Node::Picture(picture) => pictures.push(picture),
                Node::Group(_, nodes) => waiting.extend(nodes.iter().rev()),
                _ => {}
            }
        }
        pictures
    }
}

impl Node {
    /// Whether it takes lines of its own.
    pub fn is_block(&self) -> bool {
        match self {
            Self::Rule | Self::CodeBlock { .. } => true,
            Self::Group(kind, _) => !matches!(
                kind,
                Kind::Hidden
                    | Kind::Emphasis
                    | Kind::Strong
                    | Kind::Struck
                    | Kind::Highlight
                    | Kind::Web { .. }
            ),
            _ => false,
        }
    }
}

/// What these nodes say, on one line.
pub fn words(nodes: &[Node]) -> String {
    fn add(nodes: &[Node], out: &mut String) {
        for node in nodes {
            out.extend(node.is_block().then_some(' '));
            match node {
                Node::Text(text) | Node::Code(text) | Node::Name { words: text, .. } => {
                    out.push_str(text);
                }
                Node::Missing(link) => out.push_str(&link.words()),
                Node::Picture(picture) => out.push_str(picture.words()),
                Node::CodeBlock { label, code } => out.extend([label, " ", code]),
                Node::Group(_, nodes) => add(nodes, out),
                Node::Break | Node::Rule | Node::CheckBox { .. } | Node::Cite(_) => out.push(' '),
            }
            out.extend(node.is_block().then_some(' '));
        }
    }
    let mut out = String::new();
    add(nodes, &mut out);
    out.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// How deep a text's quotes, lists and emphasis lie within each other.
pub fn nesting(text: &str) -> usize {
    let depths = Parser::new_ext(text, OPTIONS).scan(0, |depth, event| {
        match event {
            Event::Start(_) => *depth += 1,
            Event::End(_) => *depth -= 1,
            _ => {}
        }
        Some(*depth)
    });
    depths.max().unwrap_or_default()
}

/// The kind of the callout that a line opens, in lower case, and the rest of the line.
pub(crate) fn callout(line: &str) -> Option<(String, &str)> {
    let (inner, rest) = line.strip_prefix("[!")?.split_once(']')?;
    let kind = inner.split('|').next()?.trim();
    let is_word = |it: char| it.is_alphanumeric() || " -_".contains(it);
    let rest = rest.strip_prefix(['+', '-']).unwrap_or(rest);
    (!kind.is_empty() && kind.chars().all(is_word))
        .then(|| (kind.to_lowercase(), rest.trim_start()))
}
