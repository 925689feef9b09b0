//! The `kote` program.

fn main() -> std::process::ExitCode {
    kote::run()
}
