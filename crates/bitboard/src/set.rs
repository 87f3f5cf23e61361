//! A set of up to 64 things in one word.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

/// A thing that has a bit in a [`Set`]. A search that wants the cards in another order has a card type of its own.
pub trait Member: Copy {
    /// How many there are: 1 to 64.
    const COUNT: u8;

    /// `index` must be less than [`Member::COUNT`].
    fn from_index(index: u8) -> Self;

    fn index(self) -> u8;
}

/// A set, which lists its members from the lowest index. Where a second set is expected, one member will do, and so
/// will an `Option` of one.
///
/// ```
/// use bitboard::{Card, CardSet};
///
/// let (low, high) = (Card::new(0, 2), Card::new(5, 2));
/// let both = CardSet::from(low) | high;
/// assert_eq!((both.len(), both.first(), both.last()), (2, Some(low), Some(high)));
/// assert_eq!(both & CardSet::of_step(5), both.without(low));
/// assert_eq!((!both).len(), 50);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Set<T>(u64, PhantomData<T>);

impl<T: Member> Set<T> {
    pub const EMPTY: Self = Set(0, PhantomData);
    pub const ALL: Self = Set(u64::MAX >> (64 - T::COUNT), PhantomData);

    /// Bits that stand for no member are dropped.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Set(bits & Self::ALL.0, PhantomData)
    }

    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub const fn more_than_one(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline]
    pub fn contains(self, member: T) -> bool {
        self.0 >> member.index() & 1 == 1
    }

    #[inline]
    pub fn intersects(self, other: impl Into<Self>) -> bool {
        self.0 & other.into().0 != 0
    }

    #[inline]
    pub fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    #[inline]
    #[must_use]
    pub fn without(self, other: impl Into<Self>) -> Self {
        Set(self.0 & !other.into().0, PhantomData)
    }

    #[inline]
    pub fn remove(&mut self, other: impl Into<Self>) {
        *self = self.without(other);
    }

    #[inline]
    pub fn first(self) -> Option<T> {
        (self.0 != 0).then(|| T::from_index(self.0.trailing_zeros() as u8))
    }

    #[inline]
    pub fn last(self) -> Option<T> {
        self.0.checked_ilog2().map(|index| T::from_index(index as u8))
    }

    /// The set of [`Set::first`].
    #[inline]
    #[must_use]
    pub const fn only_first(self) -> Self {
        Set(self.0 & self.0.wrapping_neg(), PhantomData)
    }

    #[inline]
    #[must_use]
    pub const fn without_first(self) -> Self {
        Set(self.0 & self.0.wrapping_sub(1), PhantomData)
    }

    #[inline]
    pub fn iter(self) -> Members<T> {
        Members(self)
    }
}

impl<T: Member> Default for Set<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<T> Hash for Set<T> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0);
    }
}

impl<T: Member + fmt::Debug> fmt::Debug for Set<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

impl<T: Member> From<T> for Set<T> {
    #[inline]
    fn from(member: T) -> Self {
        Set(1 << member.index(), PhantomData)
    }
}

impl<T: Member> From<Option<T>> for Set<T> {
    #[inline]
    fn from(member: Option<T>) -> Self {
        member.map_or(Self::EMPTY, Self::from)
    }
}

impl<T: Member, Other: Into<Set<T>>> BitAnd<Other> for Set<T> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Other) -> Self {
        Set(self.0 & other.into().0, PhantomData)
    }
}

impl<T: Member, Other: Into<Set<T>>> BitOr<Other> for Set<T> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Other) -> Self {
        Set(self.0 | other.into().0, PhantomData)
    }
}

impl<T: Member, Other: Into<Set<T>>> BitAndAssign<Other> for Set<T> {
    #[inline]
    fn bitand_assign(&mut self, other: Other) {
        *self = *self & other;
    }
}

impl<T: Member, Other: Into<Set<T>>> BitOrAssign<Other> for Set<T> {
    #[inline]
    fn bitor_assign(&mut self, other: Other) {
        *self = *self | other;
    }
}

impl<T: Member> Not for Set<T> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::ALL.without(self)
    }
}

impl<T: Member> FromIterator<T> for Set<T> {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        members.into_iter().fold(Self::EMPTY, |set, member| set | member)
    }
}

impl<T: Member> IntoIterator for Set<T> {
    type Item = T;
    type IntoIter = Members<T>;

    #[inline]
    fn into_iter(self) -> Members<T> {
        self.iter()
    }
}

/// The members of a [`Set`], from the lowest index.
#[derive(Clone)]
pub struct Members<T>(Set<T>);

impl<T: Member> Iterator for Members<T> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        let first = self.0.first()?;
        self.0 = self.0.without_first();
        Some(first)
    }
}
