//! Tells the library which vector instructions this compiler and target can express.

use std::env;
use std::process::Command;

/// The `75` of Rust 1.75.
fn compiler_version() -> Option<u32> {
    let output = Command::new(env::var_os("RUSTC")?).arg("--version").output().ok()?;
    String::from_utf8(output.stdout).ok()?.split('.').nth(1)?.parse().ok()
}

fn main() {
    println!("cargo:rerun-if-changed=lib/build.rs");
    let version = compiler_version().unwrap_or(0);
    if version >= 80 {
        println!("cargo:rustc-check-cfg=cfg(avx2, avx512, neon)");
    }
    let sets: &[&str] = match env::var("CARGO_CFG_TARGET_ARCH").as_deref() {
        _ if env::var_os("CARGO_FEATURE_PORTABLE").is_some() => &[],
        Ok("x86_64") if version >= 89 => &["avx2", "avx512"],
        Ok("x86_64") => &["avx2"],
        Ok("aarch64") => &["neon"],
        _ => &[],
    };
    for set in sets {
        println!("cargo:rustc-cfg={set}");
    }
}
