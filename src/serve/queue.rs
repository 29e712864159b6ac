//! Runs jobs off the server's thread: a few at a time, for a limited time, and only while someone waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio::time::timeout;

use super::panics::contained;
use super::{Limits, refusal};
use crate::app::Request;
use crate::app::jobs::playground::routes::{Action, Form};
use crate::app::jobs::playground::{OVER_THE_LIMIT, is_quick};
use crate::base::error::Error;
use crate::base::host::Host;
use crate::base::words::counted;
use crate::native::cache;
use crate::typeset::export::Templates;

/// How long a request waits for its turn before it is told that the server is busy.
const LONGEST_WAIT: Duration = Duration::from_secs(1);
const QUICK_JOBS: usize = 4;
/// Answers that slow clients have not yet taken may hold this many megabytes.
const UNSENT_MEGABYTES: usize = 200;

pub(super) struct JobQueue {
    time: Duration,
    templates: Templates,
    searches: Arc<Semaphore>,
    quick_jobs: Arc<Semaphore>,
    unsent: Arc<Semaphore>,
}

/// Calls the search off when dropped, as it is when the client goes away.
struct CancelOnDrop(Arc<AtomicBool>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// A request gets the cache and one core, and no files. It holds whether the request was cancelled.
struct ServerHost(Arc<AtomicBool>);

impl Host for ServerHost {
    fn cached(&self, name: &str, length: usize, build: &dyn Fn() -> Vec<u8>) -> Vec<u8> {
        cache::load_or_build(name, length, build)
    }

    fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

struct Unsent {
    bytes: Vec<u8>,
    _room: OwnedSemaphorePermit,
}

impl AsRef<[u8]> for Unsent {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

fn busy() -> Response {
    (
        [(header::RETRY_AFTER, "1")],
        refusal(StatusCode::SERVICE_UNAVAILABLE, "busy with other searches; try again in a moment"),
    )
        .into_response()
}

impl JobQueue {
    pub fn new(limits: Limits, templates: Templates) -> Self {
        let [searches, quick_jobs, unsent] =
            [limits.searches, QUICK_JOBS, UNSENT_MEGABYTES].map(|permits| Arc::new(Semaphore::new(permits)));
        Self { time: limits.time, templates, searches, quick_jobs, unsent }
    }

    /// What went wrong in the job is part of the answer, so that a browser logs no failure for a half-typed board.
    pub async fn answer_request(&self, mut request: Request) -> Response {
        request.playground = true;
        match self.run(is_quick(&request.job), |templates, host| request.answer(templates, host)).await {
            Ok(answer) => self.send(answer, "application/octet-stream"),
            Err(refused) => refused,
        }
    }

    pub async fn answer_form(&self, action: Action, form: Form) -> Response {
        let is_description = action == Action::Describe;
        match self.run(is_description, move |templates, host| action.perform(&form, templates, host)).await {
            Ok(Ok(reply)) => self.send(reply.bytes, action.media_type()),
            Ok(Err(Error::Limit(_))) => refusal(StatusCode::UNPROCESSABLE_ENTITY, OVER_THE_LIMIT),
            Ok(Err(error)) if is_description => ([("refused", "true")], error.to_string()).into_response(),
            Ok(Err(error)) => refusal(StatusCode::BAD_REQUEST, error.to_string()),
            Err(refused) => refused,
        }
    }

    async fn run<T: Send + 'static>(
        &self,
        is_quick: bool,
        job: impl FnOnce(Templates, &dyn Host) -> T + Send + 'static,
    ) -> Result<T, Response> {
        let queue = if is_quick { &self.quick_jobs } else { &self.searches };
        let Ok(Ok(turn)) = timeout(LONGEST_WAIT, Arc::clone(queue).acquire_owned()).await else { return Err(busy()) };
        let cancel_on_drop = CancelOnDrop(Arc::default());
        let (host, templates) = (ServerHost(Arc::clone(&cancel_on_drop.0)), self.templates.clone());
        let (failure, failed) = oneshot::channel();
        // The turn ends when the work does, not when the client leaves.
        let on_panic = move || _ = failure.send(turn);
        let work = tokio::task::spawn_blocking(move || contained(|| job(templates, &host), on_panic));
        let ended = async { if failed.await.is_ok() { None } else { work.await.ok() } };
        match timeout(self.time, ended).await {
            Ok(Some(done)) => Ok(done),
            Ok(None) => Err(refusal(StatusCode::INTERNAL_SERVER_ERROR, "the job failed")),
            Err(_) => Err(refusal(
                StatusCode::UNPROCESSABLE_ENTITY,
                format!(
                    "this search is over the playground's time limit of {}; the command line has none",
                    counted(self.time.as_secs(), "second")
                ),
            )),
        }
    }

    fn send(&self, bytes: Vec<u8>, media_type: &'static str) -> Response {
        let Ok(room) = Arc::clone(&self.unsent).try_acquire_many_owned((bytes.len() >> 20) as u32) else {
            return busy();
        };
        ([(header::CONTENT_TYPE, media_type)], Bytes::from_owner(Unsent { bytes, _room: room })).into_response()
    }
}
