//! Answers requests from the embedded files. It never reads the disk.

use std::{io, net::TcpListener};

use axum::{
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};

use crate::site::{FILES, File};

/// The page's own policy, and the one rule that a meta tag cannot state.
const POLICY: &str = concat!(env!("CONTENT_SECURITY_POLICY"), "; frame-ancestors 'none'");

/// Serves until the process ends.
pub fn run(listener: TcpListener) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        axum::serve(tokio::net::TcpListener::from_std(listener)?, get(respond).into_make_service()).await
    })
}

async fn respond(uri: Uri, request: HeaderMap) -> Response {
    let path = if uri.path() == "/" { "/index.html" } else { uri.path() };
    let Some(file) = FILES.iter().find(|file| path.strip_prefix('/') == Some(file.path)) else {
        return (StatusCode::NOT_FOUND, "Not found\n").into_response();
    };
    let caching = if file.is_versioned() { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, file.content_type()),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    match compressed(file, &request) {
        Some((encoding, body)) => (headers, [(header::CONTENT_ENCODING, encoding)], body).into_response(),
        None => (headers, file.plain).into_response(),
    }
}

/// Browsers take brotli only from https and from their own machine, so a phone on the LAN gets gzip.
fn compressed(file: &File, request: &HeaderMap) -> Option<(&'static str, &'static [u8])> {
    let accepted = request.get(header::ACCEPT_ENCODING)?.to_str().ok()?;
    [("br", file.brotli), ("gzip", file.gzip)]
        .into_iter()
        .find(|(encoding, body)| body.len() < file.plain.len() && accepts(accepted, encoding))
}

fn accepts(accepted: &str, encoding: &str) -> bool {
    accepted.split(',').any(|entry| {
        let (name, weight) = entry.split_once(';').unwrap_or((entry, ""));
        let weight = weight.trim().strip_prefix("q=").and_then(|number| number.parse::<f32>().ok());
        name.trim().eq_ignore_ascii_case(encoding) && weight != Some(0.0)
    })
}
