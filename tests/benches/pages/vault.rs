//! A large vault: pages of 5 KB that link to each other, and pictures of 2 MB.

use std::{fs, io::Cursor, path::Path};

use image::{ImageFormat, Rgb, RgbImage, codecs::jpeg::JpegEncoder};
use rand::{Rng, SeedableRng, rngs::StdRng, seq::SliceRandom};

const FOLDERS: [&str; 5] = ["NPCs", "Places", "Factions", "Items", "Lore"];
const WORDS: [&str; 16] = [
    "the",
    "warden",
    "keeps",
    "a",
    "lantern",
    "under",
    "salt",
    "and",
    "ash",
    "until",
    "her",
    "débâcle",
    "tide",
    "turns",
    "in",
    "silence",
];
const PAGE_BYTES: usize = 5_000;

pub fn name(page: usize) -> String {
    format!(
        "{} {} {page}",
        WORDS[1 + page % 7 * 2],
        WORDS[4 + page % 3 * 4]
    )
}

/// Every page links to the first.
pub fn write(root: &Path, pages: usize, pictures: usize) {
    let rng = &mut StdRng::seed_from_u64(1);
    for folder in FOLDERS.iter().chain(&["Attachments"]) {
        fs::create_dir_all(root.join(folder)).unwrap();
    }
    let picture = |index: usize| format!("{index}.{}", ["jpg", "png"][index % 2]);
    for page in 0..pages {
        let mut text = format!(
            "---\naliases: [Number {page}]\n---\nOf [[{}]]. %%A secret.%%\n\n",
            name(0)
        );
        if page < pictures {
            text += &format!("![[{}]]\n\n", picture(page));
        }
        while text.len() < PAGE_BYTES {
            let words: Vec<_> = (0..80).map(|_| *WORDS.choose(rng).unwrap()).collect();
            text += &format!(
                "{} [[{}]].\n\n",
                words.join(" "),
                name(rng.gen_range(0..pages))
            );
        }
        fs::write(
            root.join(format!("{}/{}.md", FOLDERS[page % 5], name(page))),
            text,
        )
        .unwrap();
    }
    if pictures == 0 {
        return;
    }
    let (photo, mut map) = (
        photo(rng),
        RgbImage::from_fn(820, 820, |_, _| Rgb(rng.r#gen())),
    );
    for index in 0..pictures {
        let mut bytes = Vec::new();
        if index % 2 == 0 {
            // A comment after its first marker makes it another picture to the store.
            bytes = [
                &photo[..2],
                &[0xff, 0xfe, 0, 10],
                &(index as u64).to_be_bytes(),
                &photo[2..],
            ]
            .concat();
        } else {
            map.put_pixel(0, 0, Rgb([index as u8, (index >> 8) as u8, 0]));
            map.write_to(&mut Cursor::new(&mut bytes), ImageFormat::Png)
                .unwrap();
        }
        fs::write(root.join("Attachments").join(picture(index)), bytes).unwrap();
    }
}

/// Six megapixels, with enough grain to come to 2 MB.
fn photo(rng: &mut StdRng) -> Vec<u8> {
    let grainy =
        |x: u32, y: u32| Rgb([x / 16, y / 16, 90].map(|it| it as u8 + rng.gen_range(0..38)));
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, 85);
    encoder
        .encode_image(&RgbImage::from_fn(3_000, 2_000, grainy))
        .unwrap();
    bytes
}
