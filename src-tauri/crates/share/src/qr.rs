use campaign::{Code, Error, Result};
use qrcode::{QrCode, render::svg};

/// A link as an SVG picture, black on white.
pub fn qr_code(url: &str) -> Result<String> {
    let code = QrCode::new(url)
        .map_err(|_| Error::new(Code::OverLimit, "This link is too long for a QR code."))?;
    Ok(code.render::<svg::Color>().build())
}
