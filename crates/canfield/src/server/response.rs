//! Answers requests from the embedded files. It never reads the disk.

use http_body_util::Full;
use hyper::{
    HeaderMap, Method, Request, StatusCode,
    header::{self, HeaderValue},
};

use crate::site::{FILES, File, NOT_FOUND_PAGE};

type Response = hyper::Response<Full<&'static [u8]>>;

/// The page's own policy, and the one rule that a meta tag cannot state.
const POLICY: &str = concat!(env!("CONTENT_SECURITY_POLICY"), "; frame-ancestors 'none'");

pub fn to<Body>(request: &Request<Body>) -> Response {
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        let mut response = with_status(StatusCode::METHOD_NOT_ALLOWED, Response::default());
        response.headers_mut().insert(header::ALLOW, HeaderValue::from_static("GET, HEAD"));
        return response;
    }
    let find = |path| FILES.iter().find(|file| file.path == path).map(|file| send(file, request.headers()));
    let path = match request.uri().path() {
        "/" => "index.html",
        path => path.strip_prefix('/').unwrap_or_default(),
    };
    find(path).unwrap_or_else(|| with_status(StatusCode::NOT_FOUND, find(NOT_FOUND_PAGE).unwrap_or_default()))
}

fn with_status(status: StatusCode, mut response: Response) -> Response {
    *response.status_mut() = status;
    response
}

fn send(file: &File, request: &HeaderMap) -> Response {
    let caching = if file.is_versioned() { "max-age=31536000, immutable" } else { "no-cache" };
    let headers = [
        (header::CONTENT_TYPE, file.content_type()),
        (header::CACHE_CONTROL, caching),
        (header::VARY, "accept-encoding"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let (encoding, body) = compressed(file, request).unzip();
    let mut response = Response::new(Full::new(body.unwrap_or(file.plain)));
    for (name, value) in headers.into_iter().chain(encoding.map(|name| (header::CONTENT_ENCODING, name))) {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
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
