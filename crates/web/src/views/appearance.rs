//! How one card should appear, given its place and what the player is doing.

use engine::{Card, Move, Pile};
use table::{Drag, Marks, Placement, Point, Scene, Wheel, glowing_card};

use crate::platform::dom::whole;

/// What is singled out on the table.
pub struct Emphasis<'a> {
    pub marks: Marks,
    pub drag: Option<&'a Drag>,
    pub suggested: Option<Move>,
    pub refused: (Option<Card>, u32),
    pub celebrating: bool,
}

impl Emphasis<'_> {
    /// Whether the held cards may go to the pile, or the suggested move does.
    pub fn is_target(&self, pile: Pile) -> bool {
        let suggested = self.suggested.map(|mv| match mv {
            Move::Turn => Pile::Stock,
            Move::Up(card) => Pile::Foundation(card.suit()),
            Move::Build(_, column) => Pile::Column(column),
        });
        self.marks.targets.contains(&pile) || suggested == Some(pile)
    }
}

/// Where a card's element is, and how it is singled out.
#[derive(Default, PartialEq)]
pub struct Appearance {
    pub place: Option<Placement>,
    pub transform: String,
    /// A class that changes how it moves, and so cannot wait a frame as its marks do.
    pub manner: Option<&'static str>,
    pub marks: Vec<&'static str>,
    pub letter: Option<char>,
    pub airborne: bool,
}

pub fn translation(at: Point) -> String {
    format!("translate({}px,{}px)", whole(at.x), whole(at.y))
}

pub fn appearance(
    scene: &Scene,
    place: &Placement,
    is_top: bool,
    emphasis: &Emphasis,
    wheel: Option<Wheel>,
) -> Appearance {
    let card = place.card;
    let held = emphasis.marks.held.contains(&card);
    let drag = emphasis.drag.filter(|_| held);
    let transform = match wheel {
        Some(wheel) => format!(
            "{} rotate({}e-1deg) translateY({}px) scale({}%)",
            translation(wheel.centre - scene.layout.card * 0.5),
            whole(Wheel::place(&scene.position, card).degrees * 10.0),
            whole(-wheel.radius),
            whole(wheel.card_scale * 100.0),
        ),
        None => translation(place.at + drag.map_or(Point::default(), |drag| drag.offset)),
    };
    let marks = [
        (if drag.is_some() { "lifted" } else { "held" }, held),
        ("target", is_top && emphasis.is_target(place.pile)),
        ("suggested", emphasis.suggested.and_then(Move::card) == Some(card)),
        ("glowing", !held && glowing_card(&scene.position) == Some(card)),
        (["refused-0", "refused-1"][emphasis.refused.1 as usize % 2], emphasis.refused.0 == Some(card)),
    ];
    Appearance {
        place: Some(*place),
        transform,
        manner: drag.map(|_| "dragged"),
        marks: marks.iter().filter(|(_, on)| *on).map(|(name, _)| *name).collect(),
        letter: emphasis.marks.letters.iter().find(|(other, _)| *other == card).map(|&(_, letter)| letter),
        airborne: drag.is_some() || wheel.is_some(),
    }
}
