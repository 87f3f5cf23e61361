//! The `challenge` parameter: its format's letter, the games, and a checksum. `docs/storage.md` has the layout.

use engine::{Move, Position};

use super::digits::{Reader, Writer};
use super::{Challenge, Claim, Effort, earns_medal, plain_name};
use crate::{Line, Link, Medal};

const FORMAT: char = 'A';
const CHECKSUM_CHARS: usize = 8;
const MEDALS: [Option<Medal>; 4] = [None, Some(Medal::Bronze), Some(Medal::Silver), Some(Medal::Gold)];

pub fn pack(Challenge { first, answer }: &Challenge) -> Option<String> {
    let mut writer = Writer::default();
    write_effort(&mut writer, first)?;
    writer.flag(answer.is_some());
    if let Some(answer) = answer {
        write_effort(&mut writer, answer)?;
    }
    let body = format!("{FORMAT}{}", writer.finish());
    Some(format!("{body}{}", checksum(&body, &first.line))).filter(|code| code.len() <= Challenge::LONGEST)
}

/// `dealt` has no moves.
pub fn unpack(code: &str, dealt: Line) -> Option<Challenge> {
    let (body, sum) = split(code)?;
    let mut reader = Reader::new(body.strip_prefix(FORMAT)?).filter(|_| sum == checksum(body, &dealt))?;
    let first = read_effort(&mut reader, dealt.clone())?;
    let answer = if reader.flag() { Some(read_effort(&mut reader, dealt)?) } else { None };
    reader.is_used_up().then_some(Challenge { first, answer })
}

pub fn first_claim(code: &str) -> Option<Claim> {
    read_claim(&mut Reader::new(split(code)?.0.strip_prefix(FORMAT)?)?)
}

fn split(code: &str) -> Option<(&str, &str)> {
    code.split_at_checked(code.len().checked_sub(CHECKSUM_CHARS)?)
        .filter(|_| code.len() <= Challenge::LONGEST)
}

/// FNV-1a, over the deal and the mode too. It finds accidents: anyone can work it out for a link of their own.
fn checksum(body: &str, line: &Line) -> String {
    let deal = Link::query_for(line.cards(), line.mode());
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", body.bytes().chain(deal.bytes()).fold(0x811c_9dc5, step))
}

/// Each play is the run of turns before it, and its place among the plays that are legal then.
fn write_effort(writer: &mut Writer, Effort { claim, line }: &Effort) -> Option<()> {
    write_claim(writer, claim)?;
    let moves = Some(line.played()).filter(|moves| moves.len() <= Challenge::MOST_MOVES)?;
    writer.count(moves.iter().filter(|&&mv| mv != Move::Turn).count());
    let (mut position, mut turns) = (line.dealt().clone(), 0);
    for &mv in moves {
        if mv == Move::Turn {
            turns += 1;
        } else {
            let plays = legal_plays(&position);
            writer.count(std::mem::take(&mut turns));
            writer.choice(plays.iter().position(|&play| play == mv)?, plays.len());
        }
        position.play(mv).ok()?;
    }
    writer.count(turns);
    Some(())
}

fn read_effort(reader: &mut Reader, mut line: Line) -> Option<Effort> {
    let claim = read_claim(reader)?;
    let turn = |reader: &mut Reader, line: &mut Line| {
        let room = Challenge::MOST_MOVES.checked_sub(line.cursor())?;
        (0..reader.count(room)?).try_for_each(|_| line.play(Move::Turn).ok())
    };
    for _ in 0..reader.count(Challenge::MOST_MOVES)? {
        turn(reader, &mut line)?;
        let plays = legal_plays(line.position());
        line.play(plays[reader.choice(plays.len())?]).ok()?;
    }
    turn(reader, &mut line)?;
    let fits_moves = claim.cards_up == line.position().cards_up()
        && claim.medal.is_some() == earns_medal(&line)
        && claim.medal.is_none_or(|medal| (medal == Medal::Bronze) == claim.had_help);
    fits_moves.then_some(Effort { claim, line })
}

fn write_claim(writer: &mut Writer, claim: &Claim) -> Option<()> {
    writer.choice(claim.cards_up.into(), 53);
    writer.choice(MEDALS.iter().position(|&medal| medal == claim.medal)?, MEDALS.len());
    writer.flag(claim.had_help);
    writer.count(claim.seconds as usize);
    writer.count(claim.name.chars().count());
    claim.name.chars().for_each(|letter| writer.count(letter as usize));
    Some(())
}

fn read_claim(reader: &mut Reader) -> Option<Claim> {
    let cards_up = reader.choice(53)? as u8;
    let medal = MEDALS[reader.choice(MEDALS.len())?];
    let had_help = reader.flag();
    let seconds = reader.count((u32::MAX / 1_000) as usize)? as u32;
    let letters = 0..reader.count(Claim::LONGEST_NAME)?;
    let name: Option<String> =
        letters.map(|_| char::from_u32(reader.count(char::MAX as usize)? as u32)).collect();
    Some(Claim { name: plain_name(&name?), cards_up, seconds, medal, had_help })
}

/// In the order of their notation, so that a link does not depend on the order in which the engine lists them.
fn legal_plays(position: &Position) -> Vec<Move> {
    let mut plays = Vec::from_iter(position.legal_moves().into_iter().filter(|&mv| mv != Move::Turn));
    plays.sort_by_cached_key(Move::to_string);
    plays
}
