//! Builds the tree from pulldown-cmark's events, and keeps the words that it would drop.

use std::{collections::HashMap, ops::Range};

use pulldown_cmark::{CodeBlockKind, Event, LinkType, Parser, Tag};

use super::{
    Document, Footnote, Kind, Node, Part, Picture, callout, inline,
    tokens::{self, Tokens, is_token},
    words,
};
use crate::{OPTIONS, boxes::boxes, hidden, is_web, links, unix};

/// Whatever lies deeper is laid flat, so that no text can use up the stack.
const DEEPEST: usize = 64;

pub(super) fn document<'a>(parts: impl IntoIterator<Item = Part<'a>>) -> Document {
    let (mut reader, mut text) = (Reader::default(), String::new());
    for (part, content) in parts.into_iter().enumerate() {
        text.push_str(&match content {
            Part::Typed(typed) => typed.replace(is_token, ""),
            Part::Name(words) => {
                let words = words.to_owned();
                reader.tokens.stand_for(Node::Name { part, words }, None)
            }
        });
    }
    let text = unix(&text);
    let mut nodes = reader.read(&text, hidden::passages(&text), 0);
    let mut footnotes = Vec::new();
    reader.number(&mut nodes, &mut footnotes);
    // A footnote can cite another, and one that nothing cites is still kept.
    let (mut next, mut uncited) = (0, 0..reader.footnotes.len());
    loop {
        if next == footnotes.len() {
            let Some(nodes) = uncited.find_map(|at| reader.footnotes[at].nodes.take()) else {
                break;
            };
            let cited = false;
            footnotes.push(Footnote { nodes, cited });
        }
        let mut nodes = std::mem::take(&mut footnotes[next].nodes);
        reader.number(&mut nodes, &mut footnotes);
        footnotes[next].nodes = nodes;
        next += 1;
    }
    Document { nodes, footnotes }
}

#[derive(Default)]
struct Reader {
    tokens: Tokens,
    /// In the order that they were met. Until the end, [`Node::Cite`] is an index of these.
    footnotes: Vec<Met>,
}

#[derive(Default)]
struct Met {
    nodes: Option<Vec<Node>>,
    index: Option<usize>,
}

/// A text with its tokens in place, while it is read.
struct Source<'t, 'r> {
    text: &'t str,
    /// Where each check box is, and its number.
    boxes: Vec<(usize, usize)>,
    labels: HashMap<String, usize>,
    reader: &'r mut Reader,
}

type Events<'e> = dyn Iterator<Item = (Event<'e>, Range<usize>)> + 'e;

impl Reader {
    fn read(&mut self, text: &str, hidden: Vec<Range<usize>>, first_box: usize) -> Vec<Node> {
        let all_boxes: Vec<_> = boxes(text).collect();
        let boxes_before = |at: usize| first_box + all_boxes.partition_point(|it| *it < at);
        let (mut shown, mut numbers, mut from) = (String::new(), Vec::new(), 0);
        for range in hidden {
            shown.push_str(&text[from..range.start]);
            numbers.extend(boxes_before(from)..boxes_before(range.start));
            from = range.end;
            let node = self.hidden(text, range.clone(), boxes_before(range.start));
            shown.push_str(&self.tokens.stand_for(node, Some(&text[range])));
        }
        shown.push_str(&text[from..]);
        numbers.extend(boxes_before(from)..boxes_before(text.len()));

        let text = tokens::without_idle_definitions(self.without_links(&shown));
        let mut source = Source {
            text: &text,
            boxes: boxes(&text).zip(numbers).collect(),
            labels: HashMap::new(),
            reader: self,
        };
        let nodes = source.children(&mut Parser::new_ext(&text, OPTIONS).into_offset_iter(), 0);
        source.finished(nodes)
    }

    fn hidden(&mut self, text: &str, range: Range<usize>, first_box: usize) -> Node {
        let content = hidden::content(text, range.clone());
        if text[range.clone()].starts_with("---") {
            let (label, code) = (String::new(), self.tokens.in_code(&content));
            return Node::Group(Kind::HiddenBlocks, vec![Node::CodeBlock { label, code }]);
        }
        // One that is hidden with the passage that cites it stays where it was typed.
        let is_footnote = text[range].starts_with("[^");
        let content = [if is_footnote { "\\" } else { "" }, content.trim()].concat();
        let known = self.footnotes.len();
        let mut nodes = self.read(&content, Vec::new(), first_box);
        for nodes in self.footnotes[known..]
            .iter_mut()
            .flat_map(|it| &mut it.nodes)
        {
            *nodes = vec![Node::Group(Kind::HiddenBlocks, std::mem::take(nodes))];
        }
        match nodes.as_mut_slice() {
            [Node::Group(Kind::Paragraph, words)] => {
                Node::Group(Kind::Hidden, std::mem::take(words))
            }
            [] => Node::Group(Kind::Hidden, Vec::new()),
            [Node::Group(Kind::Callout(_), blocks)] => {
                Node::Group(Kind::HiddenBlocks, std::mem::take(blocks))
            }
            _ => Node::Group(Kind::HiddenBlocks, nodes),
        }
    }

    fn without_links(&mut self, text: &str) -> String {
        let (mut out, mut from) = (String::new(), 0);
        for link in links::links_and_pictures(text) {
            let range = link.range.clone();
            let picture = link.picture(text);
            let node = picture.map_or(Node::Missing(link), Node::Picture);
            out.push_str(&text[from..range.start]);
            from = range.end;
            out.push_str(&self.tokens.stand_for(node, Some(&text[range])));
        }
        out + &text[from..]
    }

    /// Numbers footnotes as they are first cited.
    fn number(&mut self, nodes: &mut [Node], footnotes: &mut Vec<Footnote>) {
        for node in nodes {
            match node {
                Node::Group(_, nodes) => self.number(nodes, footnotes),
                Node::Cite(at) => {
                    let met = &mut self.footnotes[*at];
                    *at = *met.index.get_or_insert_with(|| {
                        let (nodes, cited) = (met.nodes.take().unwrap_or_default(), true);
                        footnotes.push(Footnote { nodes, cited });
                        footnotes.len() - 1
                    });
                }
                _ => {}
            }
        }
    }

    fn footnote(&mut self, nodes: Option<Vec<Node>>) -> usize {
        self.footnotes.push(Met { nodes, index: None });
        self.footnotes.len() - 1
    }
}

impl Source<'_, '_> {
    /// The nodes up to the end of the open tag. Their text still holds its tokens.
    fn children(&mut self, events: &mut Events, depth: usize) -> Vec<Node> {
        let (mut nodes, mut flattened, mut last_end) = (Vec::new(), 0, 0);
        while let Some((event, range)) = events.next() {
            match event {
                Event::Start(_) if depth == DEEPEST => flattened += 1,
                Event::End(_) if flattened > 0 => {
                    flattened -= 1;
                    add_text(&mut nodes, " ");
                }
                Event::End(_) => {
                    self.surplus_cells(&mut nodes, last_end..range.end);
                    break;
                }
                Event::Start(tag) => {
                    last_end = if range.is_empty() {
                        last_end
                    } else {
                        range.end
                    };
                    let inner = self.children(events, depth + 1);
                    self.group(tag, inner, &mut nodes);
                }
                Event::Text(text) if self.text[..range.start].ends_with('\\') => {
                    add_text(&mut nodes, &tokens::after_backslash(&text));
                }
                Event::InlineHtml(tag) if is_break(&tag) => nodes.push(Node::Break),
                Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                    add_text(&mut nodes, &text);
                }
                Event::Code(code) => nodes.push(Node::Code(self.reader.tokens.in_code(&code))),
                Event::SoftBreak | Event::HardBreak => nodes.push(Node::Break),
                Event::Rule => nodes.push(Node::Rule),
                Event::FootnoteReference(label) => nodes.push(Node::Cite(self.labelled(&label))),
                Event::TaskListMarker(done) => {
                    let at = self.boxes.partition_point(|(at, _)| *at < range.start);
                    let number = self.boxes.get(at).map_or(0, |(_, number)| *number);
                    nodes.push(Node::CheckBox { number, done });
                }
                Event::InlineMath(_) | Event::DisplayMath(_) => {}
            }
        }
        nodes
    }

    /// A row with more cells than its table has columns keeps them in its last.
    fn surplus_cells(&mut self, nodes: &mut [Node], rest: Range<usize>) {
        if let Some(Node::Group(Kind::Cell, last)) = nodes.last_mut() {
            let rest = self.text.get(rest).unwrap_or_default();
            let rest = rest.trim_matches(|it: char| it == '|' || it.is_whitespace());
            if !rest.is_empty() {
                let more = self.reader.tokens.nodes(&format!(" | {rest}"));
                last.extend(inline::flat(more));
            }
        }
    }

    fn group(&mut self, tag: Tag, mut inner: Vec<Node>, nodes: &mut Vec<Node>) {
        let kind = match tag {
            Tag::CodeBlock(kind) => return nodes.push(self.code_block(&kind, &inner)),
            Tag::FootnoteDefinition(label) => {
                let (at, inner) = (self.labelled(&label), self.finished(inner));
                let met = &mut self.reader.footnotes[at];
                return met.nodes.get_or_insert_default().extend(inner);
            }
            Tag::Paragraph | Tag::HtmlBlock => {
                return nodes.extend(inline::paragraphs(self.finished(inner)));
            }
            Tag::Image {
                dest_url, title, ..
            } if !is_web(&dest_url) => {
                let name = self.reader.tokens.in_code(&links::decoded(&dest_url));
                let title = self.reader.tokens.in_code(&title);
                let caption = format!("{} {title}", words(&self.finished(inner)));
                return nodes.push(Node::Picture(Picture::new(&name, &caption)));
            }
            Tag::Link {
                link_type,
                dest_url,
                title,
                ..
            }
            | Tag::Image {
                link_type,
                dest_url,
                title,
                ..
            } => return nodes.extend(self.link(link_type, &dest_url, &title, inner)),
            Tag::BlockQuote(_) => as_callout(&mut inner).map_or(Kind::Quote, Kind::Callout),
            Tag::Heading { level, .. } => Kind::Heading(level as usize),
            Tag::List(first) => Kind::List(first),
            Tag::Item => Kind::Item,
            Tag::Table(columns) => Kind::Table(columns),
            Tag::TableHead | Tag::TableRow => Kind::Row,
            Tag::TableCell => Kind::Cell,
            Tag::Strong => Kind::Strong,
            Tag::Strikethrough => Kind::Struck,
            _ => Kind::Emphasis,
        };
        let mut inner = self.finished(inner);
        if matches!(
            kind,
            Kind::Heading(_) | Kind::Cell | Kind::Strong | Kind::Struck | Kind::Emphasis
        ) {
            inner = inline::flat(inner);
        }
        nodes.push(Node::Group(kind, inner));
    }

    fn code_block(&self, kind: &CodeBlockKind, inner: &[Node]) -> Node {
        let tokens = &self.reader.tokens;
        let label = match kind {
            CodeBlockKind::Fenced(label) => tokens.in_code(label),
            CodeBlockKind::Indented => String::new(),
        };
        let code = match inner {
            [Node::Text(code)] => tokens.in_code(code),
            _ => String::new(),
        };
        Node::CodeBlock { label, code }
    }

    /// Any link but one to the web or to an e-mail address is left as its words.
    fn link(&mut self, how: LinkType, address: &str, title: &str, inner: Vec<Node>) -> Vec<Node> {
        let scheme = if how == LinkType::Email {
            "mailto:"
        } else {
            ""
        };
        let address = format!("{scheme}{}", self.reader.tokens.in_code(address));
        let mut inner = inline::unlinked(inline::flat(self.finished(inner)));
        if inner.is_empty() {
            inner.push(Node::Text(address.clone()));
        }
        let title = self.reader.tokens.in_code(title);
        if is_web(&address) {
            return vec![Node::Group(Kind::Web { address, title }, inner)];
        }
        inner.extend((!title.is_empty()).then(|| Node::Text(format!(" ({title})"))));
        inner
    }

    fn labelled(&mut self, label: &str) -> usize {
        let known = self.labels.entry(label.to_uppercase().to_lowercase());
        *known.or_insert_with(|| self.reader.footnote(None))
    }

    /// Reads the marks that pulldown-cmark does not know, and puts back what the tokens stand for.
    fn finished(&mut self, nodes: Vec<Node>) -> Vec<Node> {
        let nodes = inline::paired(nodes, ("^[", "]"), |inner| {
            let inner = inline::paragraphs(inline::marked(inner, &self.reader.tokens));
            Node::Cite(self.reader.footnote(Some(inner)))
        });
        inline::marked(nodes, &self.reader.tokens)
    }
}

fn add_text(nodes: &mut Vec<Node>, text: &str) {
    match nodes.last_mut() {
        Some(Node::Text(last)) => last.push_str(text),
        _ => nodes.push(Node::Text(text.to_owned())),
    }
}

fn is_break(tag: &str) -> bool {
    let name = tag.trim_matches(['<', '>', '/', ' ']);
    name.eq_ignore_ascii_case("br")
}

/// If a quote opens a callout, makes a title of its first line and gives its kind.
fn as_callout(quote: &mut Vec<Node>) -> Option<String> {
    let Node::Group(Kind::Paragraph | Kind::Heading(_), opening) = quote.first_mut()? else {
        return None;
    };
    let Node::Text(first) = opening.first_mut()? else {
        return None;
    };
    let (kind, rest) = callout(first).map(|(kind, rest)| (kind, rest.to_owned()))?;
    *first = rest;
    let end = opening.iter().position(|it| *it == Node::Break);
    let mut title: Vec<_> = opening.drain(..end.unwrap_or(opening.len())).collect();
    if end.is_some() {
        opening.remove(0);
    } else {
        quote.remove(0);
    }
    if title == [Node::Text(String::new())] {
        let mut letters = kind.chars();
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        title = vec![Node::Text(capital.chain(letters).collect())];
    }
    quote.insert(0, Node::Group(Kind::Title, title));
    Some(kind)
}
