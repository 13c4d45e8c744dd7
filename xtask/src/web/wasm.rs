//! The site's two WebAssembly modules: the arcade, and the one that unpacks it.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

use super::{SOURCE, order, panics};
use crate::{run, target_folder};

const TARGET: &str = "wasm32-unknown-unknown";

/// Writes the modules into `site`, and the scripts that bind them into `scripts`.
pub fn build(site: &Path, scripts: &Path) -> Result<()> {
    compile()?;
    fs::write(site.join("unpack.wasm"), bind("ackack_unpack", "unpack", scripts)?)?;
    fs::write(site.join("ackack.wasm.lzma"), pack(&bind("ackack_web", "ackack", scripts)?)?)?;
    Ok(())
}

fn compile() -> Result<()> {
    let libraries = Command::new("rustc")
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .context("running rustc")?;
    ensure!(
        Path::new(String::from_utf8_lossy(&libraries.stdout).trim()).is_dir(),
        "this Rust cannot build for the browser yet. Get the target with:\n\n    rustup target add {TARGET}"
    );
    run(Command::new("cargo")
        .args(["build", "--locked", "--package", "ackack-web", "--package", "ackack-unpack"])
        .args(["--profile", "web", "--target", TARGET, "--target-dir"])
        .arg(target_folder()))
}

/// Writes the script through which the page uses a library, and returns the module that goes with it.
fn bind(library: &str, name: &str, scripts: &Path) -> Result<Vec<u8>> {
    Bindgen::new()
        .input_path(target_folder().join(TARGET).join(format!("web/{library}.wasm")))
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(scripts)?;
    // The types are for checking the page's scripts.
    let types = format!("{name}.d.ts");
    fs::copy(scripts.join(&types), Path::new(SOURCE).join(types))?;
    order::sort_functions(&panics::strip(&fs::read(scripts.join(format!("{name}_bg.wasm")))?)?)
}

fn pack(wasm: &[u8]) -> Result<Vec<u8>> {
    // Code is not aligned, so a byte is predicted from the one before it (`lc`) and not from its place (`pb`).
    let options = LzmaOptions { dict_size: 1 << 21, lc: 4, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(Vec::new(), &options, None)?;
    writer.write_all(wasm)?;
    Ok(writer.finish()?)
}
