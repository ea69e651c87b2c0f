//! Puts what the hook works out into the page and the scripts.

/// Replaces the first `slot`. A missing one stops the build, which would otherwise ship broken.
pub fn fill(text: &str, slot: &str, value: &str) -> Result<String, String> {
    let (before, after) = text.split_once(slot).ok_or(format!("{slot} is missing"))?;
    Ok([before, value, after].concat())
}

/// Adds tags ahead of the page's first script.
pub fn add_to_head(page: &str, tags: &str) -> Result<String, String> {
    fill(page, "<title", &format!("{tags}<title"))
}

pub fn meta(name: &str, content: &str) -> String {
    format!("<meta name=\"{name}\" content=\"{content}\">")
}
