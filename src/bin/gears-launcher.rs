//! `Magnetic Gears.exe` in the Windows download.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    return magnetic_gears::run_launcher();
    // Other systems give a double-clicked program no console.
    #[cfg(not(windows))]
    magnetic_gears::run()
}
