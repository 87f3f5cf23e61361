//! Cuts the deck's artwork into pictures, so that the page has only to join their pieces.
//!
//! An image can refer to nothing outside itself, and a browser draws plain shapes sooner than it follows a `<use>`.
//! So each `<use>` becomes the part that it names. The file still holds every part once.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use anyhow::{Context, Result};
use roxmltree::{Document, Node};
use serde_json::{Value, json};

/// These are named by `url(#id)`, so they keep their ids and go into a picture's `<defs>`.
const PAINTS: [&str; 3] = ["clipPath", "linearGradient", "pattern"];

/// Gives JSON with `parts`, each a list of texts and numbers of other parts, and the number of each of the
/// `pictures`. A picture's pieces join into the content of an `<svg>`, escaped for a data URL.
pub fn cut(artwork: &str) -> Result<String> {
    let document = Document::parse(artwork).context("the deck is not well-formed XML")?;
    let named = document.descendants().filter_map(|node| Some((node.attribute("id")?, node)));
    let mut deck = Deck { nodes: named.collect(), numbers: BTreeMap::new(), parts: Vec::new() };
    let mut pictures = BTreeMap::new();
    for (id, node) in deck.nodes.clone() {
        if node.attribute("class") == Some("picture") {
            pictures.insert(id, deck.picture(id, node).with_context(|| format!("in the deck's {id}"))?);
        }
    }
    let parts: Vec<_> = deck.parts.into_iter().map(|part| part.0).collect();
    Ok(json!({ "parts": parts, "pictures": pictures }).to_string())
}

struct Deck<'a> {
    nodes: BTreeMap<&'a str, Node<'a, 'a>>,
    numbers: BTreeMap<&'a str, usize>,
    parts: Vec<Part>,
}

#[derive(Default)]
struct Part(Vec<Value>);

impl<'a> Deck<'a> {
    fn picture(&mut self, id: &'a str, node: Node<'a, 'a>) -> Result<usize> {
        let (mut part, mut paints) = (Part::default(), BTreeSet::new());
        self.find_paints(node, &mut paints)?;
        part.text("<defs>");
        for paint in paints {
            part.0.push(self.number(paint)?.into());
        }
        part.text("</defs>");
        part.0.push(self.number(id)?.into());
        self.parts.push(part);
        Ok(self.parts.len() - 1)
    }

    fn find_paints(&self, drawing: Node<'a, 'a>, paints: &mut BTreeSet<&'a str>) -> Result<()> {
        for attribute in drawing.descendants().flat_map(|node| node.attributes()) {
            let paint = attribute.value().strip_prefix("url(#").and_then(|rest| rest.strip_suffix(')'));
            paints.extend(paint);
            let used = attribute.value().strip_prefix('#').filter(|_| attribute.name() == "href");
            if let Some(id) = paint.or(used) {
                self.find_paints(self.node(id)?, paints)?;
            }
        }
        Ok(())
    }

    fn node(&self, id: &str) -> Result<Node<'a, 'a>> {
        self.nodes.get(id).copied().with_context(|| format!("nothing has the id {id}"))
    }

    /// Of the part with this id, which is written out when it is first asked for.
    fn number(&mut self, id: &'a str) -> Result<usize> {
        if !self.numbers.contains_key(id) {
            let mut part = Part::default();
            self.write(self.node(id)?, &mut part)?;
            self.numbers.insert(id, self.parts.len());
            self.parts.push(part);
        }
        Ok(self.numbers[id])
    }

    fn write(&mut self, node: Node<'a, 'a>, part: &mut Part) -> Result<()> {
        if let Some(used) = node.attribute("href") {
            let (attributes, number) = (attributes_of_use(node)?, self.number(used.trim_start_matches('#'))?);
            // A clip path may hold no group.
            let group = (!attributes.is_empty()).then(|| format!("<g{attributes}>"));
            part.text(group.as_deref().unwrap_or_default());
            part.0.push(number.into());
            part.text(group.map_or("", |_| "</g>"));
            return Ok(());
        }
        let name = node.tag_name().name();
        let attributes = attributes(node, if PAINTS.contains(&name) { &[] } else { &["id", "class"] })?;
        if node.first_element_child().is_none() {
            part.text(&format!("<{name}{attributes}/>"));
            return Ok(());
        }
        part.text(&format!("<{name}{attributes}>"));
        for child in node.children().filter(Node::is_element) {
            match child.attribute("id") {
                Some(id) => part.0.push(self.number(id)?.into()),
                None => self.write(child, part)?,
            }
        }
        part.text(&format!("</{name}>"));
        Ok(())
    }
}

impl Part {
    fn text(&mut self, text: &str) {
        let text = text.replace('%', "%25").replace('#', "%23");
        match self.0.last_mut() {
            Some(Value::String(last)) => *last += &text,
            _ if text.is_empty() => {}
            _ => self.0.push(text.into()),
        }
    }
}

fn attributes(node: Node, left_out: &[&str]) -> Result<String> {
    let mut text = String::new();
    for attribute in node.attributes().filter(|attribute| !left_out.contains(&attribute.name())) {
        write!(text, " {}='{}'", attribute.name(), attribute.value())?;
    }
    Ok(text)
}

/// For the group that stands in for it. Its `x` and `y` apply within its transform.
fn attributes_of_use(node: Node) -> Result<String> {
    let mut text = attributes(node, &["id", "href", "x", "y", "transform"])?;
    let mut transform = node.attribute("transform").unwrap_or_default().to_owned();
    if let (x @ Some(_), y) | (x, y @ Some(_)) = (node.attribute("x"), node.attribute("y")) {
        write!(transform, "translate({} {})", x.unwrap_or("0"), y.unwrap_or("0"))?;
    }
    if !transform.is_empty() {
        write!(text, " transform='{transform}'")?;
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn joined(deck: &Value, piece: &Value) -> String {
        match piece.as_u64() {
            Some(number) => deck["parts"][number as usize]
                .as_array()
                .unwrap()
                .iter()
                .map(|piece| joined(deck, piece))
                .collect(),
            None => piece.as_str().unwrap().into(),
        }
    }

    #[test]
    fn a_picture_holds_all_that_it_uses_and_nothing_else() {
        let artwork = r##"<svg><pattern id="weave"/><pattern id="unused"/><path id="pip" fill="url(#weave)"/>
            <g id="card-2C" class="picture"><use href="#pip"/><use href="#pip" x="7" transform="scale(-1)"/></g></svg>"##;
        let deck: Value = serde_json::from_str(&cut(artwork).unwrap()).unwrap();
        assert_eq!(
            joined(&deck, &deck["pictures"]["card-2C"]),
            "<defs><pattern id='weave'/></defs><g><path fill='url(%23weave)'/>\
             <g transform='scale(-1)translate(7 0)'><path fill='url(%23weave)'/></g></g>"
        );
    }

    #[test]
    fn a_missing_part_is_named_with_its_picture() {
        let error =
            cut(r##"<svg><g id="back-navy" class="picture"><use href="#star"/></g></svg>"##).unwrap_err();
        assert_eq!(format!("{error:#}"), "in the deck's back-navy: nothing has the id star");
    }
}
