//! At most one value for each card, found without a search.

use engine::Card;

#[derive(Clone, Debug, PartialEq)]
pub struct ByCard<T>([Option<T>; 52]);

impl<T> Default for ByCard<T> {
    fn default() -> Self {
        ByCard([const { None }; 52])
    }
}

impl<T> ByCard<T> {
    pub fn get(&self, card: Card) -> Option<&T> {
        self.0[card.index()].as_ref()
    }

    pub fn insert(&mut self, card: Card, value: T) {
        self.0[card.index()] = Some(value);
    }

    pub fn remove(&mut self, card: Card) -> Option<T> {
        self.0[card.index()].take()
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.iter().flatten()
    }

    pub fn retain(&mut self, keeps: impl Fn(&T) -> bool) {
        self.0.iter_mut().for_each(|value| _ = value.take_if(|value| !keeps(value)));
    }
}

impl<T> FromIterator<(Card, T)> for ByCard<T> {
    fn from_iter<I: IntoIterator<Item = (Card, T)>>(pairs: I) -> Self {
        let mut values = ByCard::default();
        pairs.into_iter().for_each(|(card, value)| values.insert(card, value));
        values
    }
}
