//! Making a campaign from a backup.

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{Backup, Part, pictures_folder};
use crate::{DataFolder, Error, Kind, Replay, Result, pictures};

impl DataFolder {
    /// Makes a new campaign, all of it or nothing. A name in use is refused.
    pub fn restore<R: Replay>(&self, id: &str, name: &str, backup: Backup) -> Result<()> {
        if let Err(taken) = self.check_name(name, id) {
            // Nobody should choose another name, only to hear that the backup is no good.
            backup.replay::<R>(|_| Ok(()))?;
            return Err(taken);
        }
        let beside = backup
            .path()
            .with_file_name(pictures_folder(&backup.header.campaign));
        let mut places = vec![beside.clone()];
        if let Some(original) = self.kept_or_deleted(&backup.header.campaign) {
            places.push(original.pictures());
            places.extend(self.backed_up_pictures(&original.id));
        }
        let mut new = self.begin(id)?;
        let pictures = new.pictures();
        let mut missing = 0;
        let state: R = backup.replay(|part| match part {
            Part::Record(head, json) => new.append::<R>(head.sequence, json),
            Part::Picture(id, Some(text)) => {
                let bytes = BASE64_STANDARD
                    .decode(text)
                    .ok()
                    .filter(|bytes| pictures::picture_id(bytes) == id);
                pictures.put(
                    id,
                    &bytes.ok_or_else(|| Error::damaged("a picture is damaged"))?,
                )
            }
            Part::Picture(id, None) => match pictures::find(id, &places) {
                Some(bytes) => pictures.put(id, &bytes),
                None => {
                    missing += 1;
                    Ok(())
                }
            },
        })?;
        if missing > 0 {
            let message = format!(
                "This backup cannot be restored: it is an automatic one, whose pictures belong in the folder {}, \
                 and that lacks {missing} of them. Put the folder beside it and try again.",
                beside.display()
            );
            return Err(Error::new(Kind::Damaged, message));
        }
        new.finish(name, state.head(), state.session())
    }
}
