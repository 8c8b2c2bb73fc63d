import { storePicture } from '../../core/pictures';
import { orNotify, showDialog } from '../../core/stage.svelte';
import PictureDialog from './PictureDialog.svelte';

/** Asks what to do with a picture that was not given to any text or form. */
export function receive([file]: File[]) {
  if (file) void orNotify(async () => showDialog(PictureDialog, { picture: await storePicture(file), file }));
}
