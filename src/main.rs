//! The `gears` program.

/// It asks for huge pages. With ordinary ones, page faults are a third of solving a large script.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    magnetic_gears::run()
}
