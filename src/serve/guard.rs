//! Keeps other web sites out. A page elsewhere can make a browser send requests here, or point a
//! name of its own at 127.0.0.1; the Origin and Host headers give it away.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::Response;

use super::refusal;

const POLICY: &str = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:; \
                      connect-src 'self'; frame-src blob:; form-action 'none'; base-uri 'none'";

pub(super) async fn only_our_own_page(State(port): State<u16>, request: Request, next: Next) -> Response {
    let is_ours = |value: &HeaderValue, scheme: &str| {
        let named = |host| {
            value == format!("{scheme}{host}:{port}").as_str()
                || port == 80 && value == format!("{scheme}{host}").as_str()
        };
        named("127.0.0.1") || named("localhost")
    };
    let headers = request.headers();
    if !headers.get(header::HOST).is_some_and(|host| is_ours(host, "")) {
        return refusal(StatusCode::FORBIDDEN, format!("the Host header must be 127.0.0.1:{port} or localhost:{port}"));
    } else if !headers.get_all(header::ORIGIN).iter().all(|origin| is_ours(origin, "http://")) {
        return refusal(StatusCode::FORBIDDEN, "the Origin header shows a request from another site");
    }
    let mut response = next.run(request).await;
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
