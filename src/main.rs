//! The `gears` program.

fn main() -> std::process::ExitCode {
    magnetic_gears::run()
}
