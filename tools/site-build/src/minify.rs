//! Drops what a browser ignores, where that takes no parser. Compression does the rest.

/// Drops indentation and blank lines.
pub fn lines(text: &str) -> String {
    text.lines().map(str::trim_ascii).filter(|line| !line.is_empty()).flat_map(|line| [line, "\n"]).collect()
}

/// Drops comments too, and the white space round braces and after declarations.
pub fn css(mut text: &str) -> String {
    let mut code = String::new();
    while let Some((before, comment)) = text.split_once("/*") {
        code += before;
        text = comment.split_once("*/").map_or("", |(_, after)| after);
    }
    let tight = [(" {\n", "{"), (";\n}", "}"), (";\n", ";"), ("}\n", "}"), (": ", ":"), (",\n", ",")];
    tight.iter().fold(lines(&(code + text)), |code, (loose, tight)| code.replace(loose, tight))
}

/// Drops the lines that hold only a comment too.
pub fn script(text: &str) -> String {
    let is_comment = |line: &&str| ["//", "/**", "* ", "*/"].iter().any(|start| line.starts_with(start));
    lines(text).split_inclusive('\n').filter(|line| !is_comment(line)).collect()
}

#[test]
fn a_script_loses_only_comment_lines_and_indentation() {
    assert_eq!(script("/**\n * a\n */\nif (b) {\n  // c\n  d('//');\n}"), "if (b) {\nd('//');\n}\n");
}

#[test]
fn a_style_sheet_loses_only_comments_and_white_space() {
    assert_eq!(css("/* a\n b */\r\np a {\n  top: 0; /* c */\n\n}"), "p a{top:0}");
}
