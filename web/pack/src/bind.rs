//! Runs wasm-bindgen as a library, so that no command has to be installed.
//!
//! Usage: `bind MODULE OUTPUT_DIRECTORY NAME keep-names|remove-names`. It writes `NAME.js` and `NAME_bg.wasm`.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [module_path, output_directory, name, name_section] = &arguments[..] else {
        return Err(format!("expected 4 arguments, got {arguments:?}").into());
    };
    Ok(Bindgen::new()
        .input_path(module_path)
        .out_name(name)
        .no_modules(true)?
        .remove_producers_section(true)
        .remove_name_section(name_section == "remove-names")
        .generate(output_directory)?)
}
