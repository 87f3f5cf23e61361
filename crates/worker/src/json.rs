//! Messages as the text that the page writes and reads.

use protocol::{Answer, Outlook, Reply, Request};

pub fn read(text: &str) -> Option<Request> {
    serde_json_core::from_str(text).ok().map(|(request, _)| request)
}

pub fn write(reply: &Reply) -> Option<String> {
    let moves = if let Answer::Outlook(Outlook::Yes(line)) = &reply.answer { line.len() } else { 0 };
    let mut bytes = vec![0; 512 + moves * r#""7H-F","#.len()];
    let len = serde_json_core::to_slice(reply, &mut bytes).ok()?;
    bytes.truncate(len);
    String::from_utf8(bytes).ok()
}

#[cfg(test)]
mod tests {
    use engine::{Deal, Mode, Move, parse_moves};
    use protocol::{Blame, Cause, Hint, Question, Review};

    use super::*;

    #[test]
    fn every_request_of_the_page_is_read() {
        let questions = [Question::Hint, Question::Outlook, Question::Rewind, Question::Review];
        for ((mode, question), line) in
            Mode::all().zip(questions.iter().cycle()).zip(["", "D 7H-F TS-2", "D"].iter().cycle())
        {
            let moves = parse_moves(line).unwrap();
            let request = Request { id: u32::MAX, question: *question, deal: Deal::LAST, mode, moves };
            assert_eq!(read(&serde_json::to_string(&request).unwrap()), Some(request));
        }
        assert_eq!(read("{}"), None);
    }

    #[test]
    fn the_page_reads_every_reply() {
        let blame = Some(Blame { better: Move::Turn, cause: Cause::Luck });
        for answer in [
            Answer::Hint(Hint { mv: Some(Move::Turn), reason: "Lets the reserve’s 10♥ go up".into() }),
            Answer::Hint(Hint { mv: None, reason: String::new() }),
            Answer::Outlook(Outlook::Yes(parse_moves(&"7H-F ".repeat(2_000)).unwrap())),
            Answer::Outlook(Outlook::Never),
            Answer::Rewind(None),
            Answer::Rewind(Some(0)),
            Answer::Review(Review { winnable_through: Some(3), lost_from: Some(4), blame }),
        ] {
            let reply = Reply { id: u32::MAX, answer };
            assert_eq!(serde_json::from_str::<Reply>(&write(&reply).unwrap()).unwrap(), reply);
        }
    }
}
