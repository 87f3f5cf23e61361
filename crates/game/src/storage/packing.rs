//! A record as 30 bytes, written as 40 characters of base64.

use base64ct::{Base64Unpadded, Encoding};
use deals::Grade;
use engine::{Autoplay, Deal, Draw, Mode, Rules};

use crate::{Aids, Day, GameId, Origin, Record};

pub const PACKED_CHARS: usize = 40;
const PACKED_BYTES: usize = 30;

/// The bytes of each field, little-endian: id, start, deal, time, moves, day, mode and origin, flags.
const WIDTHS: [usize; 8] = [8, 6, 4, 4, 4, 2, 1, 1];

pub fn pack(record: &Record, text: &mut String) {
    let (origin, Day(day)) = match record.origin {
        Origin::Shuffle => (0, Day::FIRST),
        Origin::Link => (1, Day::FIRST),
        Origin::Daily(day) => (2, day),
        Origin::Winnable(grade) => (3 + grade as u64, Day::FIRST),
    };
    let Mode { rules, draw, autoplay } = record.mode;
    let flags = [record.won, record.used.undo, record.used.restart, record.used.help, record.practice];
    let fields = [
        record.id.0,
        record.started,
        record.deal.number().into(),
        record.time_ms.into(),
        record.moves.into(),
        day.into(),
        rules as u64 | (draw as u64) << 1 | (autoplay as u64) << 2 | origin << 4,
        flags.iter().rfold(0, |bits, &flag| bits << 1 | u64::from(flag)),
    ];
    let mut bytes = Vec::with_capacity(PACKED_BYTES);
    for (field, width) in fields.iter().zip(WIDTHS) {
        bytes.extend_from_slice(&field.to_le_bytes()[..width]);
    }
    text.push_str(Base64Unpadded::encode(&bytes, &mut [0; PACKED_CHARS]).unwrap_or_default());
}

/// None if the characters are not a record.
pub fn unpack(chars: &[u8]) -> Option<Record> {
    // Spare bytes at the end let every field be read as one word.
    let mut bytes = [0; PACKED_BYTES + 8];
    Base64Unpadded::decode(chars, &mut bytes).ok().filter(|decoded| decoded.len() == PACKED_BYTES)?;
    let mut fields = [0; WIDTHS.len()];
    let mut rest = &bytes[..];
    for (field, width) in fields.iter_mut().zip(WIDTHS) {
        *field = u64::from_le_bytes(*rest.first_chunk()?) & u64::MAX >> (64 - 8 * width);
        rest = &rest[width..];
    }
    let [id, started, deal, time_ms, moves, day, kind, flags] = fields;
    let (kind, flag) = (kind as usize, |bit: u32| flags >> bit & 1 == 1);
    let spare_bits_are_clear =
        flags >> 5 == 0 && started <= Record::LATEST_START && (day == 0 || kind >> 4 == 2);
    spare_bits_are_clear.then_some(Record {
        id: GameId(id),
        started,
        deal: Deal::new(deal as u32)?,
        mode: Mode {
            rules: Rules::ALL[kind & 1],
            draw: Draw::ALL[kind >> 1 & 1],
            autoplay: *Autoplay::ALL.get(kind >> 2 & 3)?,
        },
        origin: match kind >> 4 {
            0 => Origin::Shuffle,
            1 => Origin::Link,
            2 => Origin::Daily(Day(day as u16)),
            origin => Origin::Winnable(*Grade::ALL.get(origin - 3)?),
        },
        won: flag(0),
        time_ms: time_ms as u32,
        moves: moves as u32,
        used: Aids { undo: flag(1), restart: flag(2), help: flag(3) },
        practice: flag(4),
    })
}
