//! Link previews, which need the site's whole address.

use url::Url;

use crate::slot;

const PICTURE: &str = "preview.png";

/// The page, with its preview picture at the site that `address` names.
pub fn at_site(page: &str, address: &str) -> Result<String, String> {
    let refusal =
        || format!("SITE_URL is \"{address}\", but must be like https://example.com/ttt/");
    let mut site = Url::parse(address).map_err(|_| refusal())?;
    if !matches!(site.scheme(), "http" | "https") {
        return Err(refusal());
    }
    if !site.path().ends_with('/') && !site.path().ends_with(".html") {
        site.set_path(&format!("{}/", site.path()));
    }
    let picture = site.join(PICTURE).map_err(|_| refusal())?;
    // Trunk's minifier drops the quotes, and a whole address needs them.
    let page = page.replace(&format!("\"{PICTURE}\""), PICTURE);
    slot::fill(&page, PICTURE, &format!("\"{picture}\""))
}

#[test]
fn an_address_is_taken_as_people_copy_it() {
    for address in [
        "https://example.com/ttt/",
        "https://example.com/ttt",
        " https://Example.com/ttt/index.html#games\n",
        "https://example.com/ttt?from=chat",
    ] {
        for page in [
            "<meta content=preview.png>",
            "<meta content=\"preview.png\">",
        ] {
            let wanted = "<meta content=\"https://example.com/ttt/preview.png\">";
            assert_eq!(at_site(page, address).as_deref(), Ok(wanted), "{address}");
        }
    }
}

#[test]
fn what_is_no_web_address_is_refused_by_name() {
    for address in ["example.com/ttt", "/ttt/", "localhost:8080"] {
        assert!(at_site(PICTURE, address).is_err_and(|why| why.contains(address)));
    }
}
