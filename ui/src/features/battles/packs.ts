import { open } from '@tauri-apps/plugin-dialog';
import { call } from '../../core/backend';
import { campaign } from '../../core/campaign.svelte';
import { notify } from '../../core/stage.svelte';

export async function loadPack() {
  const path = await open({
    title: 'Load a mission pack',
    filters: [{ name: 'Mission pack', extensions: ['toml'] }],
  });
  if (!path) return;
  const file = path.split(/[\\/]/).at(-1);
  await campaign.play({ do: 'load_pack', file, text: await call<string>('read_pack', { path }) });
  notify(`The missions in ${file} are in the library.`);
}
