//! Tells the library which vector instructions this compiler and target can express,
//! and links the programs so that they start quickly.

use std::env;
use std::process::Command;

/// The `75` of Rust 1.75.
fn compiler_version() -> Option<u32> {
    let output = Command::new(env::var_os("RUSTC")?).arg("--version").output().ok()?;
    String::from_utf8(output.stdout).ok()?.split('.').nth(1)?.parse().ok()
}

fn target_is(key: &str, value: &str) -> bool {
    env::var(format!("CARGO_CFG_TARGET_{key}")).is_ok_and(|found| found == value)
}

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    let version = compiler_version().unwrap_or(0);
    if version >= 80 {
        println!("cargo:rustc-check-cfg=cfg(avx2, avx512)");
    }
    if target_is("ARCH", "x86_64") && env::var_os("CARGO_FEATURE_PORTABLE").is_none() {
        println!("cargo:rustc-cfg=avx2");
        if version >= 89 {
            println!("cargo:rustc-cfg=avx512");
        }
    }
    // Loading the shared unwinder takes a tenth of the time of a small maze.
    if target_is("OS", "linux") && target_is("ENV", "gnu") {
        println!("cargo:rustc-link-lib=static:-bundle=gcc_eh");
    }
}
