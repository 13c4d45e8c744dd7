//! The site: static files that work from any host, under any path.

mod bundle;
mod order;
mod panics;
mod wasm;

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

use crate::{empty_folder, icon, target_folder};
use bundle::Bundler;

const SOURCE: &str = "crates/web/site";
const SITE: &str = "dist/web";
const WORKER: &str = "worker.js";

pub fn build() -> Result<()> {
    let bundler = Bundler::find()?;
    let (site, scripts) = (Path::new(SITE), &target_folder().join("site-scripts"));
    empty_folder(site)?;
    empty_folder(scripts)?;
    for name in names_in(Path::new(SOURCE))? {
        let is_for_bundler = name != WORKER && [".js", ".ts", ".css"].iter().any(|end| name.ends_with(end));
        fs::copy(Path::new(SOURCE).join(&name), if is_for_bundler { scripts } else { site }.join(&name))?;
    }
    wasm::build(site, scripts)?;
    bundler.run(scripts, site)?;
    [192, 512]
        .into_iter()
        .try_for_each(|size| icon::write(fs::File::create(site.join(format!("icon-{size}.png")))?, size))?;
    stamp_worker(site)?;
    println!("The site is in {SITE}.");
    Ok(())
}

fn names_in(folder: &Path) -> Result<Vec<String>> {
    let mut names = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()))
        .collect::<Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

/// Tells the service worker which files to keep, and gives it a version that changes with them.
fn stamp_worker(site: &Path) -> Result<()> {
    let (mut names, mut version) = (names_in(site)?, DefaultHasher::new());
    for name in &names {
        fs::read(site.join(name))?.hash(&mut version);
    }
    names.retain(|name| name != WORKER);
    names.push("./".into());
    let worker = fs::read_to_string(site.join(WORKER))?;
    let worker = worker.replacen("unbuilt", &format!("{:x}", version.finish()), 1).replacen(
        "[\"./\"]",
        &format!("{names:?}"),
        1,
    );
    Ok(fs::write(site.join(WORKER), worker)?)
}

pub fn serve(port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port)).map_err(|error| anyhow!("can't listen on port {port}: {error}"))?;
    println!("Serving it at http://localhost:{port}/ until you press Ctrl-C.");
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = if path.is_empty() { "index.html" } else { path };
        let kind = match name.rsplit('.').next() {
            Some("html") => "text/html",
            Some("css") => "text/css",
            Some("js") => "text/javascript",
            Some("wasm") => "application/wasm",
            Some("lzma") => "application/octet-stream",
            Some("png") => "image/png",
            _ => "application/json",
        };
        let response = if names_in(Path::new(SITE))?.iter().any(|known| known == name) {
            let kind = Header::from_bytes("Content-Type", kind).expect("the types are plain ASCII");
            Response::from_data(fs::read(Path::new(SITE).join(name))?).with_header(kind)
        } else {
            Response::from_string("Not found").with_status_code(404)
        };
        // A browser that has gone away is no reason to stop.
        _ = request.respond(response);
    }
    Ok(())
}
