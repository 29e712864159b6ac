//! The module `tiletrace._engine`. Its types are stated in `tiletrace/_engine.pyi`.

mod user_code;

use pyo3::prelude::*;

pyo3::import_exception!(tiletrace, Error);

#[pymodule]
mod _engine {
    use std::ffi::OsString;
    use std::io::Write;

    use pyo3::prelude::*;
    use pyo3::types::{PyBytes, PyTuple};
    use tiletrace::bindings;

    use super::{Error, user_code};

    /// Jobs that all see the same files, functions and problems.
    #[pyclass]
    #[derive(Default)]
    struct Session {
        jobs: bindings::Session,
        calls_python: bool,
    }

    type Notes = Vec<(String, bool)>;

    #[pymethods]
    impl Session {
        #[new]
        fn new() -> Self {
            Self::default()
        }

        fn add_function(&mut self, name: &str, of_numbers: Py<PyAny>, of_name: Py<PyAny>) {
            self.jobs.add_function(name, user_code::function(of_numbers, of_name));
            self.calls_python = true;
        }

        fn add_problem(&mut self, name: &str, problem: &Bound<'_, PyAny>) -> PyResult<()> {
            self.jobs.add_problem(name, Box::new(user_code::Problem::new(problem)?));
            self.calls_python = true;
            Ok(())
        }

        fn add_file(&mut self, name: &str, text: String) {
            self.jobs.add_file(name, text);
        }

        fn stop_remembering_files(&self) {
            self.jobs.stop_remembering_files();
        }

        fn run<'py>(
            &self,
            py: Python<'py>,
            job: &str,
            options: &str,
            offered: &str,
        ) -> PyResult<(Bound<'py, PyBytes>, Notes)> {
            let run = || user_code::catching(|| self.jobs.run(job, options, offered, user_code::poll));
            // To win the interpreter back from a busy thread takes milliseconds, which is too long for every state.
            let printed = if self.calls_python { run() } else { py.detach(run) }?.map_err(raised)?;
            Ok((PyBytes::new(py, &printed.bytes), printed.notes))
        }
    }

    #[pyfunction]
    fn validate(job: &str, options: &str) -> PyResult<()> {
        bindings::Session::validate(job, options).map_err(raised)
    }

    #[pyfunction]
    fn numbers_in<'py>(py: Python<'py>, spelling: &str) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, bindings::numbers_in(spelling))
    }

    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        let status = py.detach(|| bindings::run_command(arguments));
        _ = std::io::stdout().flush();
        status
    }

    #[pyfunction]
    fn end_other_jobs(py: Python<'_>) {
        py.detach(user_code::end_other_jobs);
    }

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[allow(clippy::needless_pass_by_value, reason = "map_err hands it over")]
    fn raised(error: tiletrace::Error) -> PyErr {
        Error::new_err(error.to_string())
    }
}
