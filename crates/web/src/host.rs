//! The cabinet's [`Host`] and [`Store`], made from what the page's scripts provide.

use std::sync::Arc;

use ackack_apple2::{SAMPLES, Scanline, WIDTH};
use ackack_cabinet::{Capabilities, Host};
use ackack_games::Day;
use ackack_games::phantoms::Map;
use ackack_storage::{KeyedSettings, SettingsFormat, Store, StoreError};
use wasm_bindgen::prelude::*;

const IN_DOWNLOADS: &str = "to your downloads";

/// Each of these throws the name of the browser's exception.
#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    fn read(name: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(name: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(name: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn list(folder: &str) -> Result<Vec<String>, JsValue>;
}

#[wasm_bindgen(raw_module = "./browser.js")]
extern "C" {
    fn timestamp() -> String;
    #[wasm_bindgen(js_name = unixSeconds)]
    fn unix_seconds() -> f64;
    fn random() -> u64;
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = downloadPicture)]
    fn download_picture(name: &str, rgba: &[u8], width: usize);
    #[wasm_bindgen(js_name = canFillScreen)]
    fn can_fill_screen() -> bool;
}

/// `localStorage`. All that is put in it is text.
struct LocalStorage;

fn cause(thrown: JsValue) -> StoreError {
    if thrown == "QuotaExceededError" { StoreError::Full } else { StoreError::Denied }
}

impl Store for LocalStorage {
    fn read(&self, path: &str) -> Result<Option<Vec<u8>>, StoreError> {
        Ok(read(path).map_err(cause)?.map(String::into_bytes))
    }

    fn write(&self, path: &str, bytes: &[u8]) -> Result<(), StoreError> {
        write(path, &String::from_utf8_lossy(bytes)).map_err(cause)
    }

    fn remove(&self, path: &str) -> Result<(), StoreError> {
        remove(path).map_err(cause)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StoreError> {
        list(folder).map_err(cause)
    }

    fn is_small(&self) -> bool {
        true
    }
}

pub struct Browser;

impl Host for Browser {
    fn capabilities(&self) -> Capabilities {
        let fullscreen = can_fill_screen();
        Capabilities {
            address_bar: true,
            fullscreen,
            menus_beside_picture: true,
            touch_controls: true,
            paste: false,
            quit: false,
            threads: false,
        }
    }

    fn store(&self) -> Arc<dyn Store> {
        Arc::new(LocalStorage)
    }

    fn settings_format(&self) -> &'static dyn SettingsFormat {
        &KeyedSettings
    }

    fn timestamp(&mut self) -> String {
        timestamp()
    }

    fn today(&mut self) -> Day {
        Day::at(unix_seconds() as i64)
    }

    fn random(&mut self) -> u64 {
        random()
    }

    fn export(&mut self, name: &str, bytes: &[u8]) -> Result<String, StoreError> {
        download(name, bytes);
        Ok(IN_DOWNLOADS.into())
    }

    fn export_picture(&mut self, name: &str, rows: &[Scanline]) -> Result<String, StoreError> {
        download_picture(name, rows.as_flattened().as_flattened(), SAMPLES);
        Ok(IN_DOWNLOADS.into())
    }

    fn export_map(&mut self, name: &str, map: &Map) -> Result<String, StoreError> {
        download_picture(name, ackack_maps::editable_pixels(map).as_flattened(), WIDTH as usize);
        Ok(IN_DOWNLOADS.into())
    }
}
