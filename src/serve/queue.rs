//! Runs jobs off the server's thread: a few at a time, for a limited time, and only while someone waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::body::Bytes;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::{Limits, refusal};
use crate::app::jobs::playground::{Action, Form};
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

    pub async fn perform(&self, job: Action, request: Form) -> Response {
        let queue = if job == Action::Describe { &self.quick_jobs } else { &self.searches };
        let Ok(Ok(turn)) = timeout(LONGEST_WAIT, Arc::clone(queue).acquire_owned()).await else { return busy() };
        let cancel_on_drop = CancelOnDrop(Arc::default());
        let (host, templates) = (ServerHost(Arc::clone(&cancel_on_drop.0)), self.templates.clone());
        let work = tokio::task::spawn_blocking(move || {
            // The turn ends when the work does, not when the client leaves.
            let _turn = turn;
            job.perform(&request, templates, &host).map(|reply| reply.bytes)
        });
        match timeout(self.time, work).await {
            Ok(Ok(Ok(bytes))) => match Arc::clone(&self.unsent).try_acquire_many_owned((bytes.len() >> 20) as u32) {
                Ok(room) => {
                    ([(header::CONTENT_TYPE, job.media_type())], Bytes::from_owner(Unsent { bytes, _room: room }))
                        .into_response()
                }
                Err(_) => busy(),
            },
            Ok(Ok(Err(Error::Limit(_)))) => refusal(
                StatusCode::UNPROCESSABLE_ENTITY,
                "this search is over the playground's size limit; choose a stronger heuristic, stop it after fewer \
                 expansions, or use the command line",
            ),
            // A half-typed board is an ordinary event, which a browser should not log as a failure.
            Ok(Ok(Err(error))) if job == Action::Describe => ([("refused", "true")], error.to_string()).into_response(),
            Ok(Ok(Err(error))) => refusal(StatusCode::BAD_REQUEST, error.to_string()),
            Ok(Err(_)) => refusal(StatusCode::INTERNAL_SERVER_ERROR, "the job failed"),
            Err(_) => refusal(
                StatusCode::UNPROCESSABLE_ENTITY,
                format!(
                    "this search is over the playground's time limit of {}; the command line has none",
                    counted(self.time.as_secs(), "second")
                ),
            ),
        }
    }
}
