//! A picture from a file.

use std::sync::Arc;

use crate::base::error::{Result, refuse};
use crate::typeset::document::PRINT_AREA;
use crate::typeset::figure::Point;

const MOST_PIXELS: usize = 50_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum ImageFormat {
    Png,
    Jpeg,
}

/// A PNG or JPEG file, and the size at which it is shown.
#[derive(Debug, Clone)]
pub(crate) struct Image {
    pub bytes: Arc<Vec<u8>>,
    pub format: ImageFormat,
    /// LaTeX reads the file itself.
    pub path: String,
    pub size: Point,
    /// For a reader who cannot see it.
    pub description: String,
}

impl Image {
    pub const MOST_BYTES: usize = 20 << 20;

    /// With no `width` it has its own size. Either way it is made to fit a page.
    pub fn new(bytes: Vec<u8>, path: String, description: String, width: Option<f32>) -> Result<Self> {
        let format = match imagesize::image_type(&bytes) {
            Ok(imagesize::ImageType::Png) => ImageFormat::Png,
            Ok(imagesize::ImageType::Jpeg) => ImageFormat::Jpeg,
            _ => refuse!("a picture must be a PNG or a JPEG file"),
        };
        let pixels = match imagesize::blob_size(&bytes) {
            Ok(size) if size.width > 0 && size.height > 0 => [size.width, size.height],
            _ => refuse!("the picture is damaged"),
        };
        if bytes.len() > Self::MOST_BYTES || pixels[0].saturating_mul(pixels[1]) > MOST_PIXELS {
            refuse!("a picture has at most {} MB and {} megapixels", Self::MOST_BYTES >> 20, MOST_PIXELS / 1_000_000);
        }
        let [across, down] = pixels.map(|count| count as f32);
        let scale = (width.unwrap_or(across).min(PRINT_AREA[0]) / across).min(PRINT_AREA[1] / down);
        Ok(Self { bytes: Arc::new(bytes), format, path, size: [across * scale, down * scale], description })
    }
}
