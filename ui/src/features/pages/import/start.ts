import { chooseFolder } from '../../../core/native';
import { showDialog } from '../../../core/stage.svelte';

/** `onshow` leads to the pages afterwards. */
export async function importNotes(onshow: () => void = () => {}) {
  const folder = await chooseFolder({ title: 'Choose the folder of notes to import' });
  if (folder) showDialog((await import('./ImportDialog.svelte')).default, { folder, onshow });
}
