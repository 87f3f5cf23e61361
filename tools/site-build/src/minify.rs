//! Minifies styles with Lightning CSS and scripts with Oxc. A syntax error in either fails the build.

use std::path::Path;

use anyhow::{Result, anyhow, bail};
use lightningcss::{
    stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet},
    targets::{Browsers, Targets},
};
use oxc_allocator::Allocator;
use oxc_codegen::{Codegen, CodegenOptions};
use oxc_minifier::{CompressOptions, Minifier, MinifierOptions};
use oxc_parser::Parser;
use oxc_span::SourceType;

use crate::disk::read_text;

pub fn css(path: &Path) -> Result<String> {
    let text = read_text(path)?;
    let options = ParserOptions { filename: path.display().to_string(), ..Default::default() };
    let mut sheet = StyleSheet::parse(&text, options).map_err(|error| anyhow!("{error}"))?;
    let targets = oldest_browsers();
    sheet.minify(MinifyOptions { targets, ..Default::default() })?;
    Ok(sheet.to_css(PrinterOptions { minify: true, targets, ..Default::default() })?.code)
}

/// Those of January 2024. They decide which prefixes and fallbacks are written.
fn oldest_browsers() -> Targets {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let (chrome, firefox, safari) = (version(120, 0), version(121, 0), version(17, 2));
    Browsers { chrome, firefox, safari, ios_saf: safari, ..Default::default() }.into()
}

pub fn module(text: &str) -> Result<String> {
    javascript(text, SourceType::mjs())
}

pub fn classic_script(text: &str) -> Result<String> {
    javascript(text, SourceType::script())
}

fn javascript(text: &str, kind: SourceType) -> Result<String> {
    let allocator = Allocator::default();
    let mut parsed = Parser::new(&allocator, text, kind).parse();
    if let Some(error) = parsed.diagnostics.first() {
        bail!("{error}");
    }
    let options = MinifierOptions { compress: Some(CompressOptions::smallest()), ..Default::default() };
    let minified = Minifier::new(options).minify(&allocator, &mut parsed.program);
    let printer = Codegen::new().with_options(CodegenOptions::minify()).with_scoping(minified.scoping);
    Ok(printer.build(&parsed.program).code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_syntax_error_fails_the_build() {
        assert!(module("export const = 1;").is_err());
        let sheet = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&sheet, "p { top: 0 }\n..a { top: 0 }").unwrap();
        assert!(css(sheet.path()).is_err());
    }
}
