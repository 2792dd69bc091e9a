//! The `battleship` binary.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use battleship::cli;

    match cli::run() {
        Ok(None) => std::process::ExitCode::SUCCESS,
        #[cfg(feature = "gui")]
        Ok(Some(launch)) => battleship::app::run(launch).unwrap_or_else(|cause| {
            cli::fail(format_args!(
                "{cause}. {} Detail: {}",
                cli::headless_commands(),
                cause.detail()
            ))
        }),
        #[cfg(not(feature = "gui"))]
        Ok(Some(_)) => cli::fail(format_args!(
            "this build has no window: it was made without the `gui` feature. {}",
            cli::headless_commands()
        )),
        Err(error) => cli::fail(error),
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {
    #[cfg(feature = "gui")]
    battleship::app::run();
}
