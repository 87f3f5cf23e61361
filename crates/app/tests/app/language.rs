//! Choosing a language.

use app::{Message, Setting, Visit};
use game::LanguageTag;
use game::memory::Profile;

use crate::tab::Tab;

fn tag(text: &str) -> Option<LanguageTag> {
    text.parse().ok()
}

#[test]
fn a_links_language_is_not_stored_and_gives_way_to_a_choice_that_keeps_the_game() {
    let profile = Profile::new(1);
    let mut tab = Tab::begin(&profile, Visit { language: tag("de"), ..Tab::usual_visit() });
    tab.go_online();
    tab.play("D");
    assert_eq!((tab.app.language(), Tab::open(&profile, "").app.language()), (tag("de"), None));
    tab.set(Setting::Language(tag("pt-BR")));
    assert_eq!((tab.app.language(), tab.moves()), (tag("pt-BR"), "D".into()));
    assert_eq!(Tab::open(&profile, "").app.language(), tag("pt-BR"));
}

#[test]
fn a_language_that_cannot_be_loaded_is_not_kept() {
    let mut tab = Tab::open(&Profile::new(1), "");
    tab.set(Setting::Language(tag("ja")));
    tab.send(Message::LanguageFailed(None));
    assert!(tab.alerts().starts_with("That language could not be loaded"));
    assert_eq!(tab.reloaded().app.language(), None);
}
