//! Pictures as files: checking, copying for screens, backing up and mending them.

use std::{
    fs,
    io::Cursor,
    path::{Path, PathBuf},
};

use campaign::{Code, Error, Id, PictureSize, Pictures, Shelf, limits, picture_id};
use image::{
    DynamicImage, GenericImageView, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage,
    codecs::jpeg::JpegEncoder,
};
use serde_json::json;
use tempfile::TempDir;
use throughline_tests::command;

const FORMATS: [ImageFormat; 4] = [
    ImageFormat::Png,
    ImageFormat::Jpeg,
    ImageFormat::WebP,
    ImageFormat::Gif,
];

struct Kept {
    folder: TempDir,
    shelf: Shelf,
    id: Id,
    pictures: Pictures,
}

fn kept() -> Kept {
    let folder = tempfile::tempdir().unwrap();
    let shelf = Shelf::new(folder.path().join("data"));
    let id = shelf.create("Saga").unwrap();
    Kept {
        pictures: shelf.pictures(&id).unwrap(),
        folder,
        shelf,
        id,
    }
}

impl Kept {
    fn refusal(&self, bytes: &[u8]) -> Error {
        let refusal = Error::from(self.pictures.add("map.png", bytes).unwrap_err());
        assert!(refusal.message.starts_with("“map.png” "), "{refusal}");
        assert!(!self.pictures.holds(&picture_id(bytes)));
        refusal
    }

    /// Closing writes an automatic backup.
    fn play(&self) -> Result<(), Error> {
        let live = self.shelf.open(&self.id).unwrap();
        live.play(command(json!({"do": "note", "text": "More"})))
            .unwrap();
        live.close()
    }

    fn in_campaign(&self, name: &str) -> PathBuf {
        self.shelf
            .root()
            .join(format!("campaigns/{}/{name}", self.id))
    }
}

/// Red on the left, and blue on the right.
fn flag(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, _| {
        Rgb(if x < width / 2 {
            [255, 0, 0]
        } else {
            [0, 0, 255]
        })
    })
}

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Restores on another computer, and reads a picture there.
fn restored(backup: &Path, picture: &str) -> Result<Vec<u8>, Error> {
    let folder = tempfile::tempdir().unwrap();
    let shelf = Shelf::new(folder.path());
    let id = shelf
        .restore(backup, None)
        .inspect_err(|_| assert_eq!(shelf.list().unwrap(), []))?;
    Ok(shelf.pictures(&id)?.original(picture)?.bytes)
}

#[test]
fn each_kind_is_stored_once_and_refused_wherever_it_is_cut() {
    let kept = kept();
    for format in FORMATS {
        let whole = encoded(flag(24, 16), format);
        for length in 12..whole.len() {
            let refusal = kept.refusal(&whole[..length]);
            assert!(
                refusal.message.contains("cut short"),
                "{format:?} at {length}: {refusal}"
            );
        }
        let picture = kept.pictures.add("a", &whole).unwrap();
        assert_eq!((picture.width, picture.height), (24, 16));
        assert_eq!(kept.pictures.add("b", &whole).unwrap(), picture);
        let original = kept.pictures.original(&picture.id).unwrap();
        assert_eq!(
            (&original.bytes, original.media_type),
            (&whole, format.to_mime_type())
        );
        kept.pictures
            .add("motion photo", &[&whole[..], b"and a film"].concat())
            .unwrap();
    }
    assert_eq!(kept.in_campaign("pictures").read_dir().unwrap().count(), 8);
}

#[test]
fn what_is_too_large_or_of_another_kind_is_refused_by_name() {
    let kept = kept();
    for other in [
        &b""[..],
        b"<svg onload='alert(1)'/>",
        b"BM\0\0\0\0\0\0\0\0\0\0\0\0",
        b"%PDF-1.7",
    ] {
        assert!(
            kept.refusal(other)
                .message
                .contains("not a PNG, JPEG, WebP or GIF")
        );
    }
    let mut vast = encoded(flag(8, 8), ImageFormat::Gif);
    vast[6..10].copy_from_slice(&[0xFF; 4]);
    assert!(kept.refusal(&vast).message.contains("50 megapixels"));

    let mut spoilt = encoded(flag(64, 64), ImageFormat::Png);
    spoilt[50..60].fill(0xAA);
    assert!(kept.refusal(&spoilt).message.contains("damaged"));

    let heavy = kept.folder.path().join("heavy.jpg");
    fs::File::create(&heavy)
        .unwrap()
        .set_len(limits::PICTURE_BYTES + 1)
        .unwrap();
    let refusal = Error::from(kept.pictures.add_file(&heavy).unwrap_err());
    assert!(
        refusal.code == Code::OverLimit && refusal.message.starts_with("“heavy.jpg”"),
        "{refusal}"
    );
}

#[test]
fn an_id_is_never_a_path() {
    let kept = kept();
    kept.pictures
        .add("map", &encoded(flag(8, 8), ImageFormat::Png))
        .unwrap();
    for id in ["../campaign.json", "", ".", &"0".repeat(32)] {
        assert!(!kept.pictures.holds(id));
        for refusal in [
            kept.pictures.original(id),
            kept.pictures.copy(id, PictureSize::Small),
        ] {
            assert_eq!(Error::from(refusal.unwrap_err()).code, Code::NotFound);
        }
    }
}

#[test]
fn a_copy_stands_upright_fits_its_screen_and_holds_no_metadata() {
    let kept = kept();
    // Orientation 6, which is a quarter turn clockwise, and then where the photo was taken.
    let exif = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0Elm Street";
    let mut photo = Vec::new();
    let mut encoder = JpegEncoder::new(&mut photo);
    encoder.set_exif_metadata(exif.into()).unwrap();
    flag(800, 40).write_with_encoder(encoder).unwrap();
    let picture = kept.pictures.add("photo", &photo).unwrap();
    assert_eq!((picture.width, picture.height), (40, 800));

    for (size, sides) in [
        (PictureSize::Small, (16, 320)),
        (PictureSize::Large, (40, 800)),
    ] {
        let copy = kept.pictures.copy(&picture.id, size).unwrap();
        let text = String::from_utf8_lossy(&copy.bytes);
        assert!(copy.media_type == "image/jpeg" && !text.contains("Elm") && !text.contains("Exif"));
        let image = image::load_from_memory(&copy.bytes).unwrap();
        assert_eq!(image.dimensions(), sides);
        assert!(image.get_pixel(8, 8)[0] > 200 && image.get_pixel(8, sides.1 - 8)[2] > 200);
    }
    // It is made only once.
    fs::remove_dir_all(kept.in_campaign("pictures")).unwrap();
    kept.pictures.copy(&picture.id, PictureSize::Small).unwrap();
}

#[test]
fn a_copy_keeps_transparency_and_any_shape() {
    let kept = kept();
    for (width, alpha, extension) in [(400, 0, "png"), (4_000, 255, "jpg")] {
        let token = encoded(
            RgbaImage::from_pixel(width, 1, Rgba([9, 9, 9, alpha])),
            ImageFormat::Png,
        );
        let id = kept.pictures.add("token", &token).unwrap().id;
        let copy = kept.pictures.copy(&id, PictureSize::Small).unwrap();
        let image = image::load_from_memory(&copy.bytes).unwrap();
        assert_eq!(
            (copy.extension, image.dimensions(), image.get_pixel(0, 0)[3]),
            (extension, (320, 1), alpha)
        );
    }
}

#[test]
fn a_backup_file_is_complete_with_its_pictures() {
    let kept = kept();
    let map = [encoded(flag(8, 8), ImageFormat::Png), vec![7; 100_001]].concat();
    let id = kept.pictures.add("map", &map).unwrap().id;
    let file = kept.folder.path().join("backup.jsonl");
    kept.shelf.open(&kept.id).unwrap().back_up(&file).unwrap();
    assert_eq!(restored(&file, &id).unwrap(), map);

    let whole = fs::read_to_string(&file).unwrap();
    let without: Vec<_> = whole.lines().filter(|it| !it.contains(&id)).collect();
    for spoilt in [
        without.join("\n"),
        whole.replacen("BwcH", "BwcI", 1),
        whole.replace(&id, "../../map"),
    ] {
        fs::write(&file, spoilt).unwrap();
        assert_eq!(restored(&file, &id).unwrap_err().code, Code::Damaged);
    }
}

#[test]
fn automatic_backups_share_one_copy_of_each_picture() {
    let kept = kept();
    let map = encoded(flag(8, 8), ImageFormat::Png);
    let id = kept.pictures.add("map", &map).unwrap().id;
    kept.play().unwrap();
    let shared = kept
        .shelf
        .backup_folder()
        .join(format!("Pictures {}", kept.id));
    let written = || shared.join(&id).metadata().unwrap().modified().unwrap();
    let first = written();
    kept.play().unwrap();
    assert_eq!(written(), first);
    let newest = kept.shelf.backups(&kept.id).remove(0).path;
    assert!(!fs::read_to_string(&newest).unwrap().contains(r#""bytes""#));
    assert_eq!(restored(&newest, &id).unwrap(), map);

    let cloud = kept.folder.path().join("cloud");
    fs::create_dir(&cloud).unwrap();
    kept.shelf.set_backup_folder(Some(cloud)).unwrap();
    fs::remove_dir_all(&shared).unwrap();
    assert!(
        restored(&newest, &id)
            .unwrap_err()
            .message
            .contains("lacks 1 of them")
    );
    assert_eq!(
        restored(&kept.shelf.backups(&kept.id)[0].path, &id).unwrap(),
        map
    );
}

#[test]
fn pictures_outlast_deleting_damage_and_recovery() {
    let kept = kept();
    let [early, late] = [8, 9].map(|side| encoded(flag(side, side), ImageFormat::Png));
    kept.pictures.add("early", &early).unwrap();
    kept.play().unwrap();
    kept.shelf.delete(&kept.id).unwrap();
    kept.pictures.add("late", &late).unwrap_err();
    kept.shelf.bring_back(&kept.id).unwrap();

    fs::remove_dir_all(kept.in_campaign("pictures")).unwrap();
    kept.pictures.add("late", &late).unwrap();
    fs::remove_dir_all(kept.in_campaign("store")).unwrap();
    kept.shelf.open(&kept.id).map(drop).unwrap_err();
    kept.shelf.recover(&kept.id).unwrap();
    assert!(kept.pictures.holds(&picture_id(&early)) && kept.pictures.holds(&picture_id(&late)));
}

#[test]
fn a_damaged_picture_is_mended_from_the_backups_or_told_once() {
    let kept = kept();
    let [saved, unsaved] = [8, 9].map(|side| encoded(flag(side, side), ImageFormat::Png));
    kept.pictures.add("saved", &saved).unwrap();
    kept.play().unwrap();
    kept.pictures.add("unsaved", &unsaved).unwrap();
    for bytes in [&saved, &unsaved] {
        fs::write(kept.in_campaign("pictures").join(picture_id(bytes)), "Rot").unwrap();
    }
    assert_eq!(
        kept.pictures.original(&picture_id(&saved)).unwrap().bytes,
        saved
    );
    assert!(kept.play().unwrap_err().message.contains("lacks a picture"));
    assert_eq!(
        restored(&kept.shelf.backups(&kept.id)[0].path, &picture_id(&saved)).unwrap(),
        saved
    );
    kept.play().unwrap();
}

#[test]
fn a_campaign_is_made_with_its_pictures_or_not_at_all() {
    let Kept {
        shelf,
        folder: _folder,
        ..
    } = kept();
    let create = |bytes: &[u8]| {
        shelf.create_with_pictures("New", |it| Ok(it.add("map", bytes).map(drop)?), [], 0)
    };
    create(b"Not a picture").unwrap_err();
    let map = encoded(flag(8, 8), ImageFormat::Png);
    let live = shelf.open(&create(&map).unwrap()).unwrap();
    assert!(live.pictures().holds(&picture_id(&map)));
}
