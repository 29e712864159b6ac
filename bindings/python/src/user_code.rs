//! Calls the user's Python from inside a job.
//!
//! An exception ends the job at once: it unwinds the Rust stack as far as [`catching`], and is raised again there.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use pyo3::exceptions::{PyOverflowError, PyRecursionError, PyRuntimeError, PySystemExit, PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tiletrace::bindings::{Function, Program, Returned, StateValue};

/// A heuristic may itself search. Python's own limit on recursion is too high for the stack that a job takes.
const DEEPEST_NESTING: u32 = 8;

thread_local! {
    static NESTING: Cell<u32> = const { Cell::new(0) };
}

static RUNNING_JOBS: AtomicUsize = AtomicUsize::new(0);
static EXITING_THREAD: OnceLock<ThreadId> = OnceLock::new();

/// Ends the jobs of daemon threads. Python would kill those threads where they stand, which aborts the process.
pub fn end_other_jobs() {
    EXITING_THREAD.get_or_init(|| thread::current().id());
    let began = Instant::now();
    while RUNNING_JOBS.load(Ordering::SeqCst) > 0 && began.elapsed() < Duration::from_secs(2) {
        thread::sleep(Duration::from_millis(5));
    }
}

pub fn catching<T>(job: impl FnOnce() -> T) -> PyResult<T> {
    if NESTING.get() == DEEPEST_NESTING {
        return Err(PyRecursionError::new_err(format!("searches are nested more than {DEEPEST_NESTING} deep")));
    }
    NESTING.set(NESTING.get() + 1);
    RUNNING_JOBS.fetch_add(1, Ordering::SeqCst);
    let outcome = catch_unwind(AssertUnwindSafe(job));
    RUNNING_JOBS.fetch_sub(1, Ordering::SeqCst);
    NESTING.set(NESTING.get() - 1);
    outcome.map_err(|reason| match reason.downcast::<PyErr>() {
        Ok(exception) => *exception,
        Err(panic) => {
            let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            PyRuntimeError::new_err(format!("this is a fault in tiletrace: {}", message.unwrap_or("it panicked")))
        }
    })
}

fn in_python<T>(call: impl FnOnce(Python<'_>) -> PyResult<T>) -> T {
    let must_end = EXITING_THREAD.get().is_some_and(|&exiting| exiting != thread::current().id());
    let outcome = if must_end { Err(PySystemExit::new_err(())) } else { Python::attach(call) };
    outcome.unwrap_or_else(|exception| resume_unwind(Box::new(exception)))
}

/// Gives other threads a turn, and ends the job if Ctrl-C has been pressed.
pub fn poll() {
    in_python(|py| {
        py.detach(|| ());
        py.check_signals()
    });
}

fn returned(value: &Bound<'_, PyAny>) -> PyResult<Returned> {
    let py = value.py();
    match value.extract() {
        Ok(number) => Ok(Returned::Number(number)),
        Err(error) if error.is_instance_of::<PyOverflowError>(py) => {
            Ok(Returned::Number(if value.lt(0)? { f64::MIN } else { f64::MAX }))
        }
        Err(error) if error.is_instance_of::<PyTypeError>(py) || error.is_instance_of::<PyValueError>(py) => {
            Ok(Returned::Other(py.import("reprlib")?.call_method1("repr", (value,))?.to_string()))
        }
        Err(error) => Err(error),
    }
}

pub fn function(of_numbers: Py<PyAny>, of_name: Py<PyAny>) -> Function {
    Box::new(move |state| {
        in_python(|py| {
            returned(&match state {
                StateValue::Numbers(numbers) => of_numbers.bind(py).call1((PyTuple::new(py, numbers)?,))?,
                StateValue::Named { problem, name } => of_name.bind(py).call1((problem, name))?,
            })
        })
    })
}

/// The methods of a `tiletrace._own_problem.OwnProblem`.
pub struct Problem {
    is_goal: Py<PyAny>,
    moves: Py<PyAny>,
    h: Py<PyAny>,
    state_name: Py<PyAny>,
    action_name: Py<PyAny>,
    has_h: bool,
}

impl Problem {
    pub fn new(problem: &Bound<'_, PyAny>) -> PyResult<Self> {
        let method = |name: &str| problem.getattr(name).map(Bound::unbind);
        Ok(Self {
            is_goal: method("is_goal")?,
            moves: method("moves")?,
            h: method("h")?,
            state_name: method("state_name")?,
            action_name: method("action_name")?,
            has_h: problem.getattr("has_h")?.is_truthy()?,
        })
    }
}

impl Program for Problem {
    fn is_goal(&self, state: u32) -> bool {
        in_python(|py| self.is_goal.bind(py).call1((state,))?.is_truthy())
    }

    fn moves(&self, state: u32) -> Vec<(u32, u32, Returned)> {
        in_python(|py| {
            let moves: Vec<(u32, u32, Bound<'_, PyAny>)> = self.moves.bind(py).call1((state,))?.extract()?;
            moves.into_iter().map(|(action, next, cost)| Ok((action, next, returned(&cost)?))).collect()
        })
    }

    fn has_h(&self) -> bool {
        self.has_h
    }

    fn h(&self, state: u32) -> Returned {
        in_python(|py| returned(&self.h.bind(py).call1((state,))?))
    }

    fn state_name(&self, state: u32) -> String {
        in_python(|py| self.state_name.bind(py).call1((state,))?.extract())
    }

    fn action_name(&self, action: u32) -> String {
        in_python(|py| self.action_name.bind(py).call1((action,))?.extract())
    }
}
