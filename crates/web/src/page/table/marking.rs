//! How cards and piles are singled out, given what the player is doing.

use app::view::{Marks, TableView};
use engine::{Move, Pile};
use table::{Drag, Scene, Sprite};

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

    /// For whatever is on top of the pile.
    pub fn classes_of_top(&self, scene: &Scene, pile: Pile) -> Vec<&'static str> {
        those_on([
            ("target", self.is_target(pile)),
            ("subject", self.view.subjects.contains(&pile)),
            ("hides-blamed", self.hides_blame(scene, pile)),
        ])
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

/// What the style sheet and other programs see of one side of a card.
#[derive(PartialEq)]
pub struct Marking {
    pub classes: Vec<&'static str>,
    /// None unless this is the face of a card that lies face up.
    pub pile: Option<Pile>,
    pub letter: Option<char>,
}

impl Marking {
    pub fn of(sprite: &Sprite, scene: &Scene, emphasis: &Emphasis) -> Marking {
        let (card, view) = (sprite.card, emphasis.view);
        let mut classes = those_on([("card", true), ("shadowed", sprite.casts_shadow)]);
        let Some(place) = scene.placement(card).filter(|place| place.face_up && sprite.is_face) else {
            return Marking { classes, pile: None, letter: None };
        };
        let held = emphasis.marks.held.contains(&card);
        let refusal = view.refused.filter(|&(refused, _)| refused == card).map(|(_, count)| count % 2);
        classes.extend(those_on([
            (if emphasis.drag.is_some() { "dragged" } else { "held" }, held),
            ("suggested", emphasis.suggested.and_then(Move::card) == Some(card)),
            ("blamed", (view.blamed.contains(&card) || view.named.contains(&card)) && place.is_in_sight()),
            ("refused-0", refusal == Some(0)),
            ("refused-1", refusal == Some(1)),
        ]));
        if place.depth == 0 {
            classes.extend(emphasis.classes_of_top(scene, place.pile));
        }
        let letter =
            emphasis.marks.letters.iter().find(|(other, _)| *other == card).map(|&(_, letter)| letter);
        Marking { classes, pile: Some(place.pile), letter }
    }
}

fn those_on<const N: usize>(classes: [(&'static str, bool); N]) -> Vec<&'static str> {
    classes.into_iter().filter(|&(_, is_on)| is_on).map(|(name, _)| name).collect()
}
