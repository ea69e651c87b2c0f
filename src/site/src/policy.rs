//! The page's Content-Security-Policy.

use crate::files::integrity;

/// Allows this origin, WebAssembly, and exactly the inline scripts that the page holds.
pub fn for_page(html: &str) -> String {
    let hashes: String = inline_scripts(html)
        .map(|script| format!(" '{}'", integrity(script.as_bytes())))
        .collect();
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{hashes}; \
         style-src 'unsafe-inline'; object-src 'none'; base-uri 'none'; form-action 'none'"
    )
}

fn inline_scripts(html: &str) -> impl Iterator<Item = &str> {
    html.split("<script")
        .skip(1)
        .filter_map(|element| Some(element.split_once('>')?.1.split_once("</script")?.0))
        .filter(|script| !script.is_empty())
}

#[test]
fn only_inline_scripts_are_hashed() {
    let policy = for_page("<script src=a.js></script><p>text<script>abc</script>");
    // The SHA-256 of "abc" is the first example in FIPS 180.
    let abc = "'sha256-ungWv48Bz+pBQUDeXa4iI7ADYaOWF3qctBD/YfIAFa0='";
    assert!(policy.contains(&format!("script-src 'self' 'wasm-unsafe-eval' {abc};")));
}
