//! How often a hint that holds back a card names another that this protects.

use std::collections::BTreeMap;

use coach::Adviser;
use engine::Move;
use protocol::{Harm, Reason};

use crate::games::Game;

pub fn report(games: &[Game]) {
    let mut counts: BTreeMap<(&str, &str), usize> = BTreeMap::new();
    for game in games {
        let mut adviser = Adviser::default();
        for (position, _) in game.positions().zip(&game.line).filter(|&(_, &mv)| mv == Move::Turn) {
            let view = position.view();
            if adviser.holds_back_a_card(&view) {
                let stock = if position.unseen_stock() > 0 { "part seen" } else { "all seen" };
                *counts.entry((stock, kind(adviser.hint(&view).reason))).or_default() += 1;
            }
        }
    }
    for ((stock, kind), count) in &counts {
        println!("Stock {stock}: {count:5} {kind}");
    }
    let all: usize = counts.values().sum();
    let named: usize =
        counts.iter().filter(|((_, kind), _)| kind.starts_with("name")).map(|(_, count)| count).sum();
    println!("{named} of {all} name a card: {:.1}%", 100.0 * named as f64 / all.max(1) as f64);
}

fn kind(reason: Reason) -> &'static str {
    match reason {
        Reason::Holds { harm: Harm::Hides(..), .. } => "name a card that would not turn up",
        Reason::Holds { harm: Harm::Covers(_), .. } => "name a card that would be covered",
        Reason::Holds { .. } => "name a card that would lose its place",
        Reason::SavesSpace { .. } => "save a space for later",
        Reason::WouldRegroupUnseen(_) | Reason::KeepsForUnseen { .. } => "speak of the unseen cards",
        Reason::Skip { .. } | Reason::LookBeforeTaking { .. } => "give only a price",
        _ => "say nothing of it",
    }
}
