//! The `tiletrace` command.

fn main() -> std::process::ExitCode {
    tiletrace::cli::main()
}
