//! Names a build after its contents, so that a page and its files always match.

use std::{error::Error, fs, path::Path};

use crate::{
    files::{self, Files},
    policy, slot,
};

const SERVICE_WORKER: &str = include_str!("../service-worker.js");

/// Gives the staged page its policy and its build's id, and writes the service worker.
pub fn seal(stage: &Path) -> Result<(), Box<dyn Error>> {
    let page = fs::read_to_string(stage.join("index.html"))?;
    // Trunk does not hash these, so an old worker or catalogue could be served to a new app.
    let mut folders = String::new();
    for folder in ["workers", "data"] {
        folders += &slot::meta(folder, &files::add_hash_to_name(stage, folder)?);
    }

    let files = Files::read(stage)?;
    let id = files.id();
    let head = format!(
        "<meta http-equiv=\"Content-Security-Policy\" content=\"{}\">{}{folders}",
        policy::for_page(&page),
        slot::meta("build", &id),
    );
    fs::write(stage.join("index.html"), slot::add_to_head(&page, &head)?)?;

    let build =
        serde_json::json!({ "id": id, "files": files.to_precache(), "extras": files.extras() })
            .to_string();
    // An older service worker reads this to fetch the new build without waiting for its successor.
    fs::write(stage.join("build.json"), &build)?;
    let service_worker = slot::fill(SERVICE_WORKER, "self.BUILD", &build)?;
    Ok(fs::write(stage.join("sw.js"), service_worker)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The build's id, then the paths of its catalogue and its engine.
    fn sealed_with(engine: &str) -> [String; 3] {
        let stage = tempfile::tempdir().unwrap();
        for (path, text) in [
            ("index.html", "<title>"),
            ("data/de.json", "{}"),
            ("workers/engine.wasm", engine),
        ] {
            let path = stage.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        seal(stage.path()).unwrap();
        let build = fs::read_to_string(stage.path().join("build.json")).unwrap();
        let build: serde_json::Value = serde_json::from_str(&build).unwrap();
        let paths = Vec::from_iter(build["files"].as_object().unwrap().keys());
        [build["id"].to_string(), paths[0].clone(), paths[1].clone()]
    }

    #[test]
    fn a_changed_file_renames_its_folder_and_the_build_and_nothing_else() {
        let (old, new) = (sealed_with("one"), sealed_with("two"));
        assert_eq!(old, sealed_with("one"));
        assert_eq!([0, 1, 2].map(|at| old[at] == new[at]), [false, true, false]);
    }
}
