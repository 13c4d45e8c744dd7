//! Joins the page's scripts into one and its styles into another, with esbuild.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::run;

pub struct Bundler(PathBuf);

impl Bundler {
    pub fn find() -> Result<Self> {
        let path =
            Path::new("crates/web/node_modules/.bin").join(if cfg!(windows) { "esbuild.cmd" } else { "esbuild" });
        ensure!(
            path.exists(),
            "building the site needs esbuild. Install Node.js, and get it with:\n\n    npm ci --prefix crates/web"
        );
        Ok(Self(std::path::absolute(path)?))
    }

    /// Writes `main.js` and `main.css` into `site`, each with all that it imports.
    pub fn run(&self, source: &Path, site: &Path) -> Result<()> {
        run(Command::new(&self.0)
            .args([source.join("main.js"), source.join("main.css")])
            .args(["--bundle", "--minify", "--format=esm", "--target=es2022", "--log-level=warning"])
            // wasm-bindgen lists an imported script once for each of its functions.
            .arg("--log-override:duplicate-object-key=silent")
            .arg(format!("--outdir={}", site.display())))
    }
}
