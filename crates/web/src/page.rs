//! What the page's script provides, and the cabinet's [`Host`] made from it.

use std::any::Any;

use ackack_apple2::{Picture, SAMPLES};
use ackack_cabinet::{Host, Panel, Platform, SettingText, StoredSetting};
use ackack_replay::MAX_BYTES;
use wasm_bindgen::prelude::*;

use crate::packing;

/// Each setting is stored by itself, so that two tabs do not undo each other's changes.
const SETTINGS: &str = "settings";

#[wasm_bindgen]
extern "C" {
    /// `shelf.js`. Its methods throw a string that says why they failed.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Shelf;
    #[wasm_bindgen(method, catch)]
    fn read(this: &Shelf, name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn write(this: &Shelf, name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn remove(this: &Shelf, name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn list(this: &Shelf, folder: &str) -> Result<Vec<String>, JsValue>;

    /// `page.js`.
    #[derive(Clone)]
    #[wasm_bindgen(typescript_type = "object")]
    pub type Page;
    #[wasm_bindgen(method)]
    fn timestamp(this: &Page) -> String;
    #[wasm_bindgen(method)]
    fn entropy(this: &Page) -> u32;
    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = downloadPicture)]
    fn download_picture(this: &Page, name: &str, rgba: &[u8], width: usize);
    #[wasm_bindgen(method, js_name = toggleFullscreen)]
    pub(crate) fn toggle_fullscreen(this: &Page);
    #[wasm_bindgen(method, js_name = chooseFile)]
    pub(crate) fn choose_file(this: &Page);
    #[wasm_bindgen(method)]
    pub(crate) fn announce(this: &Page, text: &str);
    #[wasm_bindgen(method)]
    pub(crate) fn warn(this: &Page, text: &str);
    #[wasm_bindgen(method)]
    pub(crate) fn share(this: &Page, fragment: &str);

    /// `panel.js`.
    #[wasm_bindgen(typescript_type = "object")]
    pub type PanelView;
    #[wasm_bindgen(method)]
    fn begin(this: &PanelView, title: &str, text: &str, layers: &str, layer: usize, legend: &str);
    #[wasm_bindgen(method)]
    fn table(this: &PanelView, title: &str, columns: &str);
    #[wasm_bindgen(method)]
    fn row(this: &PanelView, cells: &str, is_picked: bool);
    #[wasm_bindgen(method)]
    fn end(this: &PanelView, is_open: bool);
}

impl PanelView {
    /// Lists cross as one string with tabs between, which costs one copy and not one for each cell.
    pub(crate) fn show(&self, panel: Option<&Panel>) {
        if let Some(panel) = panel {
            self.begin(&panel.title, panel.text, &panel.layers.join("\t"), panel.layer, panel.legend);
            for table in &panel.tables {
                self.table(table.title, &table.columns.join("\t"));
                for row in &table.rows {
                    self.row(&row.cells.join("\t"), row.subject.is_some() && row.subject == panel.picked);
                }
            }
        }
        self.end(panel.is_some());
    }
}

pub struct BrowserHost {
    pub shelf: Shelf,
    pub page: Page,
}

fn cause(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_default()
}

/// A browser gives a site only a few megabytes.
fn is_packed(name: &str) -> bool {
    name.starts_with("replays/")
}

impl Host for BrowserHost {
    fn platform(&self) -> Platform {
        Platform::Browser
    }

    fn timestamp(&mut self) -> String {
        self.page.timestamp()
    }

    fn entropy(&mut self) -> u64 {
        self.page.entropy().into()
    }

    fn read(&mut self, name: &str) -> Result<Option<String>, String> {
        let stored = self.shelf.read(name).map_err(cause)?;
        stored.map(|text| if is_packed(name) { packing::unpack(&text, MAX_BYTES) } else { Ok(text) }).transpose()
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.shelf.write(name, &if is_packed(name) { packing::pack(text) } else { text.into() }).map_err(cause)
    }

    fn copy(&mut self, from: &str, to: &str) -> Result<(), String> {
        let text = self.read(from)?;
        self.write(to, &text.unwrap_or_default())
    }

    fn remove(&mut self, name: &str) {
        _ = self.shelf.remove(name);
    }

    fn list(&mut self, folder: &str) -> Vec<String> {
        self.shelf.list(folder).unwrap_or_default()
    }

    /// A tab's view of storage can lag another's even under a Web Lock. So there is no lock, and each
    /// tab puts back its own scores when it hears that another has written without them.
    fn lock(&mut self) -> Result<Box<dyn Any>, String> {
        Ok(Box::new(()))
    }

    fn load_settings(&mut self) -> Result<Vec<StoredSetting>, String> {
        let stored = |key: String| {
            let value = self.shelf.read(&format!("{SETTINGS}/{key}")).ok()??;
            Some(StoredSetting { origin: "The stored settings".into(), key, value })
        };
        Ok(self.shelf.list(SETTINGS).unwrap_or_default().into_iter().filter_map(stored).collect())
    }

    fn save_settings(&mut self, settings: &[SettingText]) -> Result<(), String> {
        let mut changed = settings.iter().filter(|setting| setting.is_changed);
        changed.try_for_each(|setting| self.write(&format!("{SETTINGS}/{}", setting.key), &setting.value))
    }

    fn export(&mut self, name: &str, bytes: &[u8]) -> Result<String, String> {
        self.page.download(name, bytes);
        Ok("to your downloads".into())
    }

    fn export_picture(&mut self, name: &str, picture: &Picture) -> Result<String, String> {
        let doubled: Vec<_> = picture.lines().iter().flat_map(|&line| [line; 2]).collect();
        self.page.download_picture(name, doubled.as_flattened().as_flattened(), SAMPLES);
        Ok("to your downloads".into())
    }
}
