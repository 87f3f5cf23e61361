use protocol::{Blame, Cause, Review};
use table::Viewer;

use crate::line;

fn reviewed(winnable_through: Option<usize>, lost_from: Option<usize>, cause: Option<Cause>) -> Viewer {
    let mut viewer = Viewer::reviewing(line(1, "QC-4 2S-3 AD-3 KS-3 D"), true);
    let blame = cause.map(|cause| Blame { better: "D".parse().unwrap(), cause });
    viewer.take_review(Review { winnable_through, lost_from, blame });
    viewer
}

#[test]
fn a_review_opens_before_the_losing_move_and_shows_a_better_one() {
    let viewer = reviewed(Some(2), Some(3), Some(Cause::Mistake));
    assert_eq!(viewer.line.cursor(), 2);
    assert_eq!(
        viewer.notice().text,
        "A mistake: move 3, A♦ to column 3, lost it. Better: turning the stock."
    );
    assert_eq!(viewer.shown_moves(), ("D".parse().ok(), "AD-3".parse().ok()));
    assert!(reviewed(Some(2), Some(3), Some(Cause::Luck)).notice().text.starts_with("Bad luck"));
}

#[test]
fn playing_a_review_stops_at_the_losing_move() {
    let mut viewer = reviewed(Some(2), Some(3), Some(Cause::Luck));
    viewer.seek(0);
    viewer.playing = true;
    while viewer.playing {
        viewer.advance();
    }
    assert_eq!(viewer.line.cursor(), 2);
}

#[test]
fn where_the_search_ran_out_the_review_says_so_and_blames_no_move() {
    for (winnable_through, lost_from) in [(Some(1), Some(4)), (Some(1), None), (None, Some(4)), (None, None)]
    {
        let viewer = reviewed(winnable_through, lost_from, None);
        assert!(viewer.notice().text.contains("search ran out"), "{}", viewer.notice().text);
        assert_eq!((viewer.loss(), viewer.shown_moves()), (None, (None, None)));
    }
}

#[test]
fn a_lost_deal_and_a_kept_win_have_no_losing_move() {
    assert!(reviewed(None, Some(0), None).notice().text.contains("never could be won"));
    assert_eq!(reviewed(Some(5), None, None).notice().text, "No move threw the win away.");
}
