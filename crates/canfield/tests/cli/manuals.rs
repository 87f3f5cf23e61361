use std::fs;

use crate::stdout;

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "fish", "zsh"] {
        assert!(stdout(&["completions", shell]).contains("autoplay"), "{shell}");
    }
}

#[test]
fn the_program_and_its_commands_have_man_pages() {
    let folder = tempfile::tempdir().unwrap();
    stdout(&["man", folder.path().to_str().unwrap()]);
    let page = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(page("canfield.1").contains(r"canfield\-show(1)"));
    assert!(page("canfield-show.1").contains(r"\-\-moves"));
}
