//! What the scripts in `web/page` offer the game. Each namespace is a script's.

use js_sys::{Error, Uint8Array};
use wasm_bindgen::prelude::*;

use super::Mailbox;

#[wasm_bindgen]
extern "C" {
    /// A Web Worker has this function too. The others exist only in the page.
    #[wasm_bindgen(js_name = reportPanic)]
    pub fn report_panic(message: &str);

    #[wasm_bindgen(js_namespace = Start)]
    pub fn connect(mailbox: Mailbox);
    #[wasm_bindgen(js_namespace = Start, js_name = finish)]
    pub fn finish_loading();

    #[wasm_bindgen(js_namespace = Surface)]
    pub fn width() -> u32;
    #[wasm_bindgen(js_namespace = Surface)]
    pub fn height() -> u32;

    #[wasm_bindgen(js_namespace = Device, js_name = prefersStillness)]
    pub fn prefers_stillness() -> bool;
    #[wasm_bindgen(js_namespace = Device, js_name = prefersTouch)]
    pub fn prefers_touch() -> bool;
    #[wasm_bindgen(js_namespace = Device)]
    pub fn cores() -> usize;
    #[wasm_bindgen(js_namespace = Device)]
    pub fn entropy() -> u64;

    #[wasm_bindgen(js_namespace = Reader, js_name = show)]
    pub fn show_tree(json: &str, focus: &str);

    #[wasm_bindgen(js_namespace = Words, js_name = preferredLanguages)]
    pub fn preferred_languages() -> String;
    #[wasm_bindgen(js_namespace = Words, js_name = setLanguage)]
    pub fn set_language(tag: &str);

    #[wasm_bindgen(js_namespace = Letters, js_name = draw)]
    pub fn draw_text(
        text: &str,
        side: usize,
        em: usize,
        origin: usize,
        baseline: usize,
    ) -> Option<Vec<u8>>;

    #[wasm_bindgen(js_namespace = FullScreen, js_name = set)]
    pub fn set_fullscreen(on: bool);

    #[wasm_bindgen(js_namespace = Sound, js_name = allow)]
    pub fn allow_sound(on: bool);
    #[wasm_bindgen(js_namespace = Sound)]
    pub fn play(samples: &[f32], sample_rate: u32, delay: f32);

    #[wasm_bindgen(js_namespace = Address)]
    pub fn site() -> Option<String>;
    #[wasm_bindgen(js_namespace = Address)]
    pub fn query() -> String;
    #[wasm_bindgen(js_namespace = Address, js_name = isReload)]
    pub fn is_reload() -> bool;
    #[wasm_bindgen(js_namespace = Address, js_name = set)]
    pub fn set_address(query: &str, is_new_page: bool);

    #[wasm_bindgen(catch, js_namespace = LocalStore, js_name = keys)]
    pub fn stored_keys() -> Result<Vec<String>, Error>;
    #[wasm_bindgen(catch, js_namespace = LocalStore, js_name = read)]
    pub fn read_stored(key: &str) -> Result<Option<String>, Error>;
    #[wasm_bindgen(catch, js_namespace = LocalStore, js_name = write)]
    pub fn write_stored(key: &str, text: &str) -> Result<(), Error>;
    #[wasm_bindgen(catch, js_namespace = LocalStore, js_name = remove)]
    pub fn remove_stored(key: &str) -> Result<(), Error>;

    #[wasm_bindgen(js_namespace = Files, js_name = pick)]
    pub fn pick_files();
    #[wasm_bindgen(js_namespace = Files)]
    pub fn download(names: Vec<String>, contents: Vec<Uint8Array>) -> bool;

    #[wasm_bindgen(js_namespace = Paper, js_name = set)]
    pub fn set_printable(page: &str);
    #[wasm_bindgen(js_namespace = Paper)]
    pub fn print() -> bool;

    #[wasm_bindgen(js_namespace = CopyPaste, js_name = write)]
    pub fn copy(text: &str);

    #[wasm_bindgen(js_namespace = Jobs, js_name = start)]
    pub fn start_job(ticket: u32, job: &str);

    #[wasm_bindgen(js_namespace = Probe, js_name = isWanted)]
    pub fn is_probed() -> bool;
    #[wasm_bindgen(js_namespace = Probe)]
    pub fn report(json: &str);
}
