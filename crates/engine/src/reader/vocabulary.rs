//! The whole words that a deck may be written with, in the languages of the game. All are in lower case.

use crate::spelling::{ENGLISH, SuitLetters};
use crate::{DealtPile, Rank, Suit};

/// English, French, Spanish, Italian, Portuguese, German and Russian. C and P mean different suits in these, so one
/// set holds for a whole deck.
pub const SUIT_LETTERS: [SuitLetters; 7] = [
    ENGLISH,
    ['t', 'k', 'c', 'p'],
    ['t', 'd', 'c', 'p'],
    ['f', 'q', 'c', 'p'],
    ['p', 'o', 'c', 'e'],
    ['t', 'k', 'h', 'p'],
    ['т', 'б', 'ч', 'п'],
];

const SUITS: [&str; 4] = [
    "clubs club kreuz treff tréboles treboles trébol trèfle trefle fiori trefl paus треф трефы крести クラブ",
    "diamonds diamond karo diamantes carreau quadri ouros бубен бубны буби ダイヤ",
    "hearts heart herz corazones cœur coeur cuori kier copas червей червы черви ハート",
    "spades spade pik picas pique picche espadas пик пики スペード",
];

/// From the Ace to the King.
const RANKS: [&str; 13] = [
    "ace as ass asso ás туз エース",
    "two dwójka двойка",
    "three trójka тройка",
    "four czwórka четвёрка",
    "five piątka пятёрка",
    "six szóstka шестёрка",
    "seven siódemka семёрка",
    "eight ósemka восьмёрка",
    "nine dziewiątka девятка",
    "ten dziesiątka десятка",
    "jack bube jota valet fante walet valete валет ジャック",
    "queen dame reina dama donna regina дама クイーン",
    "king könig rey roi re król rei король キング",
];

const PILES: [&str; 4] = [
    "foundation foundations starter base bases basi zielstapel fondation fondations baza bazy fundação fundações \
     дом дома 組札 台札",
    "reserve reserves reserva réserve riserva rezerwa резерв 予備札",
    "columns column tableau tableaux spalten spalte columnas columna colonnes colonne colonna kolumny kolumna \
     colunas coluna столбцы столбец 場札 列",
    "stock stocks talon mazo pioche tallone talia monte колода 山札",
];

/// Between a rank and a suit.
const LINKS: &str = "of de di の";
/// Beside the name of a pile, as in "the reserve, 13 cards".
const PADDING: &str =
    "the pile piles card cards karte karten carta cartas carte cartes karta karty kart карта карты карт 枚";

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn index_in(table: &[&str], word: &str) -> Option<usize> {
    table.iter().position(|words| is_among(words, word))
}

pub fn suit(word: &str) -> Option<Suit> {
    index_in(&SUITS, word).map(|index| Suit::ALL[index])
}

pub fn rank(word: &str) -> Option<Rank> {
    index_in(&RANKS, word).map(|index| Rank::KING.above(index as u8 + 1))
}

pub fn pile(word: &str) -> Option<DealtPile> {
    index_in(&PILES, word).map(|index| DealtPile::ALL[index])
}

pub fn is_link(word: &str) -> bool {
    is_among(LINKS, word)
}

pub fn is_padding(word: &str) -> bool {
    is_among(PADDING, word)
}

/// Japanese is written without spaces, so its words are given some.
pub fn spaced_out(text: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    let words =
        SUITS.iter().chain(&RANKS).chain(&PILES).chain(&[LINKS, PADDING]).flat_map(|all| all.split(' '));
    let japanese = words.filter(|word| word.starts_with(|c| c >= '\u{3040}'));
    japanese.fold(text.into(), |text, word| text.replace(word, &format!(" {word} ")))
}
