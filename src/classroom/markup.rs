//! What the printed pages and the workbook share.

use crate::words::Language;

/// Text as it may stand in an element or an attribute. A name may have any character.
pub(super) fn escaped(text: &str) -> String {
    // XML allows neither of these two, even as an entity.
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A web page that needs no other file.
pub(super) fn document(title: &str, style: &str, body: &str) -> String {
    let language = Language::current().tag();
    let title = escaped(title);
    format!(
        "<!doctype html>\n<html lang=\"{language}\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width\"><title>{title}</title>\n\
         <style>\n{style}</style></head>\n<body>{body}</body></html>\n"
    )
}
