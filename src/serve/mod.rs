//! The playground's server: loopback only, and with a limit on everything.

mod guard;
mod panics;
mod queue;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::rejection::JsonRejection;
use axum::extract::{DefaultBodyLimit, Json, Path, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use tokio::sync::Notify;

use self::queue::JobQueue;
use crate::app::jobs::playground::routes::{Action, Form};
use crate::app::{Request, playground_page};
use crate::base::choice::Choice;
use crate::base::error::{Result, refuse};
use crate::native::when_told_to_stop;
use crate::typeset::export::Templates;

const LARGEST_FORM: usize = 256 << 10;
/// A request may hold a log.
const LARGEST_REQUEST: usize = 64 << 20;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub time: Duration,
    pub searches: usize,
}

pub(crate) struct Server {
    listener: TcpListener,
    port: u16,
    router: Router,
}

impl Server {
    pub fn bind(port: u16, limits: Limits, templates: Templates) -> Result<Self> {
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)) {
            Ok(listener) => listener,
            Err(error) if error.kind() == std::io::ErrorKind::AddrInUse => {
                refuse!("port {port} is in use; choose another with --port, or let --port 0 pick one")
            }
            Err(error) => refuse!("cannot listen on port {port}: {error}"),
        };
        listener.set_nonblocking(true)?;
        let port = listener.local_addr()?.port();
        let page = axum::body::Bytes::from(playground_page(&templates, None)?);
        let router = Router::new()
            .route("/", get(move || async { Html(page) }))
            .route("/api/{job}", post(answer_form).layer(DefaultBodyLimit::max(LARGEST_FORM)))
            .route("/job", post(answer_request).layer(DefaultBodyLimit::max(LARGEST_REQUEST)))
            .with_state(Arc::new(JobQueue::new(limits, templates)))
            .layer(axum::middleware::from_fn_with_state(port, guard::only_our_own_page));
        Ok(Self { listener, port, router })
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}", self.port)
    }

    /// Serves until Ctrl-C.
    pub fn run(self) -> Result<()> {
        let interrupted = Arc::new(Notify::new());
        let notify = Arc::clone(&interrupted);
        when_told_to_stop(move |_| notify.notify_one());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        let served = runtime.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            tokio::select! {
                served = axum::serve(listener, self.router) => served,
                () = interrupted.notified() => Ok(()),
            }
        });
        runtime.shutdown_background();
        Ok(served?)
    }
}

fn refusal(status: StatusCode, message: impl Into<String>) -> Response {
    (status, [(header::CONTENT_TYPE, "text/plain; charset=utf-8")], message.into()).into_response()
}

async fn answer_form(
    State(job_queue): State<Arc<JobQueue>>,
    Path(job): Path<String>,
    request: Result<Json<Form>, JsonRejection>,
) -> Response {
    match (Action::from_name(&job), request) {
        (Err(unknown), _) => refusal(StatusCode::NOT_FOUND, unknown),
        (_, Err(rejection)) => unreadable(&rejection, &format!("{} KB", LARGEST_FORM >> 10)),
        (Ok(action), Ok(Json(form))) => job_queue.answer_form(action, form).await,
    }
}

async fn answer_request(
    State(job_queue): State<Arc<JobQueue>>,
    request: Result<Json<Request>, JsonRejection>,
) -> Response {
    match request {
        Ok(Json(request)) => job_queue.answer_request(request).await,
        Err(rejection) => unreadable(&rejection, &format!("{} MB", LARGEST_REQUEST >> 20)),
    }
}

fn unreadable(rejection: &JsonRejection, largest: &str) -> Response {
    if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE {
        refusal(rejection.status(), format!("the playground takes at most {largest}; use the command line for more"))
    } else {
        refusal(StatusCode::BAD_REQUEST, rejection.body_text())
    }
}
