//! The game's files, as the build script embedded them.

pub struct File {
    /// From the site's root, such as `index.html`.
    pub path: &'static str,
    pub plain: &'static [u8],
    pub brotli: &'static [u8],
    pub gzip: &'static [u8],
}

/// What static hosts show for a wrong address.
pub const NOT_FOUND_PAGE: &str = "404.html";

pub static FILES: &[File] = &include!(concat!(env!("OUT_DIR"), "/files.rs"));

impl File {
    /// Whether the path names a version, so that the file at it never changes.
    pub fn is_versioned(&self) -> bool {
        self.path.starts_with("v/")
    }

    pub fn content_type(&self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("css") => "text/css; charset=utf-8",
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("png") => "image/png",
            Some("svg") => "image/svg+xml",
            Some("txt") => "text/plain; charset=utf-8",
            Some("wasm") => "application/wasm",
            Some("webmanifest") => "application/manifest+json",
            _ => "application/octet-stream",
        }
    }
}
