//! How one card should appear, given its place and what the player is doing.

use app::view::{Marks, TableView};
use engine::{Move, Pile};
use table::{Drag, Placement, Point, Scene, Wheel};

use crate::platform::dom::whole;

/// What is singled out on the table. A drag takes the place of the app's own marks.
pub struct Emphasis<'a> {
    pub view: &'a TableView,
    pub drag: Option<&'a Drag>,
    pub suggested: Option<Move>,
    marks: Marks,
}

impl Emphasis<'_> {
    pub fn new<'a>(view: &'a TableView, drag: Option<&'a Drag>) -> Emphasis<'a> {
        let dragged = |drag: &Drag| Marks {
            held: drag.cards.clone(),
            targets: drag.grip.targets.clone(),
            letters: Vec::new(),
        };
        let marks = drag.map_or_else(|| view.marks.clone(), dragged);
        Emphasis { view, drag, suggested: view.suggested.filter(|_| drag.is_none()), marks }
    }

    /// Whether a blamed card lies out of sight in the pile, or the losing move is to turn it.
    fn hides_blame(&self, scene: &Scene, pile: Pile) -> bool {
        let mut places = self.view.blamed.iter().filter_map(|&card| scene.placement(card));
        (pile, self.view.losing) == (Pile::Stock, Some(Move::Turn))
            || places.any(|place| place.pile == pile && !place.is_in_sight())
    }

    /// Whether the held cards may go to the pile, or the suggested move does.
    pub fn is_target(&self, pile: Pile) -> bool {
        self.marks.targets.contains(&pile) || self.suggested.map(Move::target) == Some(pile)
    }
}

/// Where a card's element is, and how it is singled out.
#[derive(Default, PartialEq)]
pub struct Appearance {
    pub place: Option<Placement>,
    pub transform: String,
    pub classes: Vec<&'static str>,
    pub letter: Option<char>,
    pub airborne: bool,
}

pub fn translation(at: Point) -> String {
    format!("translate({}px,{}px)", whole(at.x), whole(at.y))
}

/// `wheel` is the card's transform in the wheel of a win, while there is one.
pub fn appearance(
    scene: &Scene,
    place: &Placement,
    emphasis: &Emphasis,
    wheel: Option<String>,
) -> Appearance {
    let card = place.card;
    let held = emphasis.marks.held.contains(&card);
    let drag = emphasis.drag.filter(|_| held);
    let transform = match &wheel {
        Some(transform) => transform.clone(),
        None => translation(place.at),
    };
    let refusal = emphasis.view.refused.filter(|&(refused, _)| refused == card).map(|(_, count)| count % 2);
    let classes = [
        ("card", true),
        (if drag.is_some() { "dragged" } else { "held" }, held),
        ("target", place.depth == 0 && emphasis.is_target(place.pile)),
        ("suggested", emphasis.suggested.and_then(Move::card) == Some(card)),
        ("blamed", emphasis.view.blamed.contains(&card) && place.is_in_sight()),
        ("hides-blamed", place.depth == 0 && emphasis.hides_blame(scene, place.pile)),
        ("glowing", !held && emphasis.view.safe_card == Some(card)),
        ("refused-0", refusal == Some(0)),
        ("refused-1", refusal == Some(1)),
    ];
    Appearance {
        place: Some(*place),
        transform,
        classes: classes.iter().filter(|(_, on)| *on).map(|(name, _)| *name).collect(),
        letter: emphasis.marks.letters.iter().find(|(other, _)| *other == card).map(|&(_, letter)| letter),
        airborne: drag.is_some() || wheel.is_some(),
    }
}

pub fn on_wheel(wheel: Wheel, scene: &Scene, place: &Placement) -> String {
    let degrees = Wheel::place(&scene.board, place).degrees;
    let corner = wheel.rim(degrees) - scene.layout.card * 0.5;
    format!("{} rotate({degrees}deg) scale({})", translation(corner), wheel.card_scale)
}
