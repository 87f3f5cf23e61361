//! A record as a few little-endian bytes, written in base64. `docs/storage.md` has the layouts.

use arrayvec::ArrayVec;
use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD as BASE64};
use deals::Grade;
use engine::{Autoplay, Deal, Draw, Mode, Rules};

use crate::{Aids, Day, GameId, Origin, Record};

/// Stands for a figure that the record lacks.
const UNKNOWN: u64 = 0xff;
const UNRATED: u64 = 0xffff;
/// The time zone's byte counts quarters of an hour from this, which is UTC.
const UTC: i16 = 0x80;

#[derive(Clone, Copy)]
pub enum Format {
    One,
    Two,
    Three,
}

impl Format {
    pub fn of(version: u32) -> Option<Format> {
        match version {
            1 => Some(Format::One),
            2 => Some(Format::Two),
            3 => Some(Format::Three),
            _ => None,
        }
    }

    /// The records of a page whose version is damaged, in the format that reads the most of them.
    pub fn salvage(packed: &str) -> Vec<Record> {
        let readings = [Format::One, Format::Two, Format::Three].map(|format| format.unpack_all(packed).0);
        readings.into_iter().max_by_key(Vec::len).unwrap_or_default()
    }

    fn chars(self) -> usize {
        match self {
            Format::One => 40,
            Format::Two => 44,
            Format::Three => 47,
        }
    }

    /// The records that can be read, and whether that is all of the text.
    pub fn unpack_all(self, packed: &str) -> (Vec<Record>, bool) {
        let unpacked = packed.as_bytes().chunks(self.chars()).map(|chars| self.unpack(chars));
        let records: Vec<Record> = if packed.len().is_multiple_of(self.chars()) {
            unpacked.flatten().collect()
        } else {
            // Past a lost or added character, pieces of two records could read as a game never played.
            unpacked.map_while(|record| record).collect()
        };
        let is_whole = records.len() * self.chars() == packed.len();
        (records, is_whole)
    }

    fn unpack(self, chars: &[u8]) -> Option<Record> {
        // With room to read eight bytes at the last field.
        let mut bytes = [0; 42];
        BASE64.decode_slice(chars, &mut bytes).ok().filter(|_| chars.len() == self.chars())?;
        let mut rest = &bytes[..];
        let mut take = |width: usize| {
            let field = u64::from_le_bytes(*rest.first_chunk()?) & u64::MAX >> (64 - 8 * width);
            rest = &rest[width..];
            Some(field)
        };
        let (id, started, deal, time_ms) = (take(8)?, take(6)?, take(4)?, take(4)?);
        let moves = match self {
            Format::One => take(4)?,
            Format::Two | Format::Three => take(3)?,
        };
        let (day, kind, flags) = (take(2)?, take(1)?, take(1)?);
        let [rules, cards_up, accuracy, zone] = match self {
            Format::One => [kind & 1, UNKNOWN, UNKNOWN, UNKNOWN],
            _ if kind & 1 == 0 => [take(1)?, take(1)?, take(1)?, take(1)?],
            _ => return None,
        };
        let (rating, flag_count) = match self {
            Format::One | Format::Two => (UNRATED, 5),
            Format::Three => (take(2)?, 6),
        };
        let known = |byte: u64| (byte != UNKNOWN).then_some(byte as u8);
        let flag = |bit: u32| flags >> bit & 1 == 1;
        let record = Record {
            id: GameId(id),
            started,
            utc_offset: known(zone).map(|zone| (i16::from(zone) - UTC) * 15),
            deal: Deal::new(deal as u32)?,
            mode: Mode {
                rules: decode(Rules::ALL, rules_code, rules)?,
                draw: decode(Draw::ALL, draw_code, kind >> 1 & 1)?,
                autoplay: decode(Autoplay::ALL, autoplay_code, kind >> 2 & 3)?,
            },
            origin: origin_of(kind >> 4, Day(day as u16))?,
            won: flag(0),
            time_ms: time_ms as u32,
            moves: moves as u32,
            cards_up: known(cards_up),
            accuracy: known(accuracy),
            rating: (rating != UNRATED).then_some(rating as u16),
            used: Aids::as_stored(flag(1), flag(2), flag(3), (flag_count > 5).then(|| flag(5))),
            practice: flag(4),
        };
        (flags >> flag_count == 0 && record.is_possible()).then(|| match self {
            Format::One | Format::Two => record.without_outdated_accuracy(),
            Format::Three => record,
        })
    }
}

/// Adds the record to the text of a page, in the current version.
pub fn pack(record: &Record, text: &mut String) {
    let Mode { rules, draw, autoplay } = record.mode;
    let (origin, Day(day)) = origin_code(record.origin);
    let Aids { undo, restart, help, second_look } = record.used;
    let flags = [record.won, undo, restart, help, record.practice, second_look];
    let fields = [
        (8, record.id.0),
        (6, record.started),
        (4, record.deal.number().into()),
        (4, record.time_ms.into()),
        (3, record.moves.into()),
        (2, day.into()),
        (1, draw_code(draw) << 1 | autoplay_code(autoplay) << 2 | origin << 4),
        (1, flags.iter().rfold(0, |bits, &flag| bits << 1 | u64::from(flag))),
        (1, rules_code(rules)),
        (1, record.cards_up.map_or(UNKNOWN, u64::from)),
        (1, record.accuracy.map_or(UNKNOWN, u64::from)),
        (1, record.utc_offset.map_or(UNKNOWN, |minutes| (UTC + minutes / 15) as u64)),
        (2, record.rating.map_or(UNRATED, u64::from)),
    ];
    let mut bytes = ArrayVec::<u8, 35>::new();
    for (width, field) in fields {
        bytes.try_extend_from_slice(&field.to_le_bytes()[..width]).expect("a record has 35 bytes");
    }
    BASE64.encode_string(bytes, text);
}

fn decode<T: Copy>(values: &[T], code_of: fn(T) -> u64, code: u64) -> Option<T> {
    values.iter().copied().find(|&value| code_of(value) == code)
}

fn rules_code(rules: Rules) -> u64 {
    match rules {
        Rules::Classic => 0,
        Rules::Relaxed => 1,
        Rules::Superior => 2,
        Rules::Storehouse => 3,
        Rules::Rainbow => 4,
        Rules::Chameleon => 5,
        Rules::Casino => 6,
    }
}

fn draw_code(draw: Draw) -> u64 {
    match draw {
        Draw::Three => 0,
        Draw::One => 1,
    }
}

fn autoplay_code(autoplay: Autoplay) -> u64 {
    match autoplay {
        Autoplay::Safe => 0,
        Autoplay::Eager => 1,
        Autoplay::Off => 2,
    }
}

fn origin_code(origin: Origin) -> (u64, Day) {
    match origin {
        Origin::Shuffle => (0, Day::FIRST),
        Origin::Link => (1, Day::FIRST),
        Origin::Daily(day) => (2, day),
        Origin::Winnable(Grade::Easy) => (3, Day::FIRST),
        Origin::Winnable(Grade::Medium) => (4, Day::FIRST),
        Origin::Winnable(Grade::Hard) => (5, Day::FIRST),
        Origin::Custom => (6, Day::FIRST),
    }
}

fn origin_of(code: u64, day: Day) -> Option<Origin> {
    match (code, day) {
        (0, Day::FIRST) => Some(Origin::Shuffle),
        (1, Day::FIRST) => Some(Origin::Link),
        (2, day) => Some(Origin::Daily(day)),
        (3, Day::FIRST) => Some(Origin::Winnable(Grade::Easy)),
        (4, Day::FIRST) => Some(Origin::Winnable(Grade::Medium)),
        (5, Day::FIRST) => Some(Origin::Winnable(Grade::Hard)),
        _ => None,
    }
}
