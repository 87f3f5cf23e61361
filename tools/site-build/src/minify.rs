//! Takes the comments and the indentation out of scripts and styles. After brotli, a real minifier saves a first
//! visit only 1.6 KB more, and is a hundred crates to compile.

/// Drops blank lines, indentation, and the comments that begin a line. Line breaks stay, since JavaScript gives them a
/// meaning. A string that spans lines would be changed, so ESLint allows none.
pub fn minify(source: &str) -> String {
    let mut code = String::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        let end = if rest.starts_with("/*") { "*/" } else { "\n" };
        let (piece, after) = rest.split_once(end).unwrap_or((rest, ""));
        if !piece.starts_with("/*") && !piece.starts_with("//") {
            code += piece.trim_end();
            code += "\n";
        }
        rest = after.trim_start();
    }
    code
}

#[cfg(test)]
mod tests {
    use super::minify;

    #[test]
    fn comments_and_indentation_go_and_every_line_of_code_stays() {
        let script = "// A\n\n/**\n * B\n */\nf(\r\n  /** @type {C} */ (c),\r\n  'http://d/*',\n)";
        assert_eq!(minify(script), "f(\n(c),\n'http://d/*',\n)\n");
        assert_eq!(minify("/* A */\n* {\n  top: 0; /* B */\n}\n"), "* {\ntop: 0; /* B */\n}\n");
    }
}
