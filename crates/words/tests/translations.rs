//! Each translation against the English.

#[path = "../build/sources.rs"]
mod sources;

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a message does with its arguments.
#[derive(Default)]
struct Usage {
    variables: BTreeSet<String>,
    /// Each selector with each of its named variants, other than plurals.
    variants: BTreeSet<(String, String)>,
    tags: BTreeSet<String>,
}

impl Usage {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    self.tags.extend(
                        value.split('<').skip(1).filter_map(|rest| rest.split('>').next()).map(String::from),
                    );
                }
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    _ = self.add_variable(inline)
                }
                PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                    let selector = self.add_variable(selector);
                    for variant in variants {
                        if let VariantKey::Identifier { name } = variant.key
                            && !PLURALS.contains(&name)
                        {
                            self.variants.insert((selector.clone(), name.into()));
                        }
                        self.add(&variant.value);
                    }
                }
            }
        }
    }

    /// Anything but a variable or a literal is given a name that no argument has.
    fn add_variable(&mut self, expression: &InlineExpression<&str>) -> String {
        let name = match expression {
            InlineExpression::VariableReference { id } => id.name.into(),
            InlineExpression::StringLiteral { .. } => return String::new(),
            other => format!("{other:?}"),
        };
        self.variables.insert(name.clone());
        name
    }

    fn arguments(&self) -> BTreeSet<&str> {
        self.variables.iter().filter_map(|name| name.split('-').next()).collect()
    }
}

fn messages(language: &str) -> Result<BTreeMap<String, Usage>, String> {
    let source = sources::joined(language).map_err(|error| error.to_string())?;
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse_runtime(source.as_str()).unwrap().body {
        let Entry::Message(message) = entry else { return Err(format!("{entry:?} is no message")) };
        let mut usage = Usage::default();
        message.value.iter().for_each(|pattern| usage.add(pattern));
        if messages.insert(message.id.name.to_owned(), usage).is_some() {
            return Err(format!("{} is there twice", message.id.name));
        }
    }
    Ok(messages)
}

/// For a variable such as `$snag-card-the`, the kind of thing that it is part of, and the part: `card` and `the`.
fn part_of(variable: &str) -> Option<(&str, &str)> {
    Some(match variable.split_once('-')? {
        ("card" | "top" | "wanted", part) => ("card", part),
        ("play" | "place" | "snag" | "twin", part) if part.contains('-') => {
            ("card", part.strip_prefix("card-").or(part.strip_prefix("blocker-")).unwrap_or_default())
        }
        other => other,
    })
}

fn is_built_in(part: (&str, &str)) -> bool {
    matches!(
        part,
        ("card", "name" | "rank")
            | ("rank", "index" | "number")
            | ("pile", "number")
            | ("play", "card" | "column")
            | ("place", "card")
            | ("snag" | "twin", "card" | "blocker")
            | ("mode" | "next", "rules" | "draw" | "autoplay")
    )
}

fn faults(english: &BTreeMap<String, Usage>, language: &str) -> Vec<String> {
    let own = match messages(language) {
        Ok(own) => own,
        Err(error) => return vec![error],
    };
    let missing = english.keys().filter(|&id| !own.contains_key(id));
    let mut faults: Vec<String> = missing.map(|id| format!("{id} is missing")).collect();
    let parts = own.values().flat_map(|usage| &usage.variables).filter_map(|variable| part_of(variable));
    let forms: BTreeSet<String> =
        parts.filter(|&part| !is_built_in(part)).map(|(of, form)| format!("{of}-form-{form}")).collect();
    faults.extend(
        forms
            .iter()
            .filter(|&form| !own.contains_key(form))
            .map(|form| format!("{form} is used, but missing")),
    );

    for (id, usage) in &own {
        let is_sound = match (english.get(id), id.split_once("-form-")) {
            (Some(original), _) => {
                usage.arguments() == original.arguments() && usage.variants.is_superset(&original.variants)
            }
            (None, Some((of, _))) if forms.contains(id) => {
                let given: &[&str] = match of {
                    "card" => &["given", "rank", "suit"],
                    "rank" => &["number"],
                    _ => &["kind"],
                };
                usage.arguments().iter().all(|name| given.contains(name))
            }
            _ => {
                faults.push(format!("{id} is unused"));
                continue;
            }
        };
        faults.extend((!is_sound).then(|| format!("{id} has other arguments or variants than it should")));
        let is_emphasis = |tag: &String| {
            id.starts_with("help-") && ["b", "i", "kbd"].contains(&tag.trim_start_matches('/'))
        };
        faults.extend((!usage.tags.iter().all(is_emphasis)).then(|| format!("{id} has markup")));
    }
    faults
}

#[test]
fn each_language_has_the_english_messages_with_their_arguments_and_no_others() {
    let english = messages("en").unwrap();
    let of_language = |language: String| {
        faults(&english, &language).into_iter().map(move |fault| format!("{language}: {fault}"))
    };
    let faults: Vec<String> = sources::languages().unwrap().into_iter().flat_map(of_language).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}
