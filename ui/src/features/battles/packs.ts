import { chooseFile } from '../../core/native';
import { call } from '../../core/backend';
import { campaign } from '../../core/campaign.svelte';
import { notify } from '../../core/stage.svelte';

export async function loadPack() {
  const path = await chooseFile({
    title: 'Load a mission pack',
    filters: [{ name: 'Mission pack', extensions: ['toml'] }],
  });
  if (!path) return;
  const file = path.split(/[\\/]/).at(-1);
  await campaign.play({ do: 'load_pack', file, text: await call('read_pack', { path }) });
  notify(`The missions in ${file} are in the library.`);
}
