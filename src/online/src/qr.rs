use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};

/// The blank margin that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// The dark modules of a link's QR code, as SVG path data in a unit square. Empty if too long.
pub fn path(link: &str) -> String {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else {
        return String::new();
    };
    let edge =
        |module: i32| f64::from(module + QUIET_ZONE) / f64::from(code.size() + 2 * QUIET_ZONE);
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            let (left, right, top, bottom) = (edge(x), edge(x + 1), edge(y), edge(y + 1));
            let _ = write!(
                path,
                "M{left:.3} {top:.3}H{right:.3}V{bottom:.3}H{left:.3}Z"
            );
        }
    }
    path
}
