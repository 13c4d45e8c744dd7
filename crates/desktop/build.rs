//! Hands the linker a file: on Windows the manifest that keeps a console from opening (see
//! `src/console.rs`), and on Linux the order of the code.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn file(name: &str) -> String {
    println!("cargo::rerun-if-changed={name}");
    Path::new(&setting("CARGO_MANIFEST_DIR")).join(name).display().to_string()
}

/// Whether an empty program links with `argument`.
fn linker_accepts(argument: &str) -> bool {
    let (folder, linker) = (setting("OUT_DIR"), env::var("RUSTC_LINKER").ok());
    fs::write(Path::new(&folder).join("empty.rs"), "fn main() {}").expect("cargo made the folder");
    let mut rustc = Command::new(setting("RUSTC"));
    rustc.current_dir(folder).args(["empty.rs", "--target", &setting("TARGET"), &format!("-Clink-arg={argument}")]);
    rustc.args(setting("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1F'));
    rustc.args(linker.map(|linker| format!("-Clinker={linker}")));
    rustc.output().is_ok_and(|output| output.status.success())
}

fn main() {
    let (manifest, code_order) = (file("windows.manifest"), format!("-T{}", file("code-order.ld")));
    if setting("CARGO_CFG_TARGET_ENV") == "msvc" {
        println!("cargo::rustc-link-arg-bins=/MANIFEST:EMBED");
        println!("cargo::rustc-link-arg-bins=/MANIFESTINPUT:{manifest}");
    }
    // lld and GNU ld read the script, but mold and gold do not.
    if setting("CARGO_CFG_TARGET_OS") == "linux" && setting("PROFILE") == "release" && linker_accepts(&code_order) {
        println!("cargo::rustc-link-arg-bins={code_order}");
    }
}
