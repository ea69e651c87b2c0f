//! Trunk's post-build hook. It turns a staged release build into one that updates whole, works
//! offline and carries a strict Content-Security-Policy.

mod compress;
mod files;
mod languages;
mod policy;
mod preview;

use std::{env, error::Error, fs, path::Path};

use files::Files;

const SERVICE_WORKER: &str = include_str!("../service-worker.js");
const RETIRING_SERVICE_WORKER: &str = include_str!("../retiring-service-worker.js");

/// Where the page and the service worker expect what this hook works out.
const HEAD_SLOT: &str = "<title";
const BUILD_SLOT: &str = "self.BUILD";

fn main() -> Result<(), Box<dyn Error>> {
    let stage = env::var("TRUNK_STAGING_DIR").map_err(|_| "this hook is run by trunk")?;
    let stage = Path::new(&stage);
    let page = completed(&fs::read_to_string(stage.join("index.html"))?, stage)?;
    fs::write(stage.join("index.html"), &page)?;

    // Only `trunk serve` leaves this placeholder, for its reload script.
    let is_served = page.contains("__TRUNK_ADDRESS__");
    if is_served || env::var("TRUNK_PROFILE").as_deref() != Ok("release") {
        return Ok(fs::write(stage.join("sw.js"), RETIRING_SERVICE_WORKER)?);
    }

    // Trunk does not hash these, so an old worker or catalogue could be served to a new app.
    let mut folders = String::new();
    for folder in ["workers", "data"] {
        let hashed = format!("{folder}-{}", Files::read(&stage.join(folder))?.id());
        fs::rename(stage.join(folder), stage.join(&hashed))?;
        folders += &format!("<meta name=\"{folder}\" content=\"{hashed}\">");
    }

    let files = Files::read(stage)?;
    let id = files.id();
    let head = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{}\">\
         <meta name=\"build\" content=\"{id}\">{folders}{HEAD_SLOT}",
        policy::for_page(&page),
    );
    fs::write(stage.join("index.html"), fill(&page, HEAD_SLOT, &head)?)?;

    let build = serde_json::json!({ "id": id, "files": files.to_precache() }).to_string();
    // An older service worker reads this to fetch the new build without waiting for its successor.
    fs::write(stage.join("build.json"), &build)?;
    let service_worker = fill(SERVICE_WORKER, BUILD_SLOT, &build)?;
    fs::write(stage.join("sw.js"), service_worker)?;
    Ok(compress::add_brotli_copies(stage)?)
}

/// The page, with what every kind of build adds to it.
fn completed(page: &str, stage: &Path) -> Result<String, Box<dyn Error>> {
    let directions = languages::directions(&stage.join("data/locales"))?;
    let page = fill(
        page,
        HEAD_SLOT,
        &format!("<meta name=\"languages\" content=\"{directions}\">{HEAD_SLOT}"),
    )?;
    match env::var("SITE_URL") {
        Ok(address) if !address.is_empty() => Ok(preview::at_site(&page, &address)?),
        _ => Ok(page),
    }
}

fn fill(text: &str, slot: &str, value: &str) -> Result<String, String> {
    let (before, after) = text.split_once(slot).ok_or(format!("{slot} is missing"))?;
    Ok([before, value, after].concat())
}
