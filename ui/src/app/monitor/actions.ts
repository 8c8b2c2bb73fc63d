import ALargeSmall from '@lucide/svelte/icons/a-large-small';
import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
import BookPlus from '@lucide/svelte/icons/book-plus';
import Keyboard from '@lucide/svelte/icons/keyboard';
import Search from '@lucide/svelte/icons/search';
import Settings from '@lucide/svelte/icons/settings';
import SunMoon from '@lucide/svelte/icons/sun-moon';
import { restore } from '../../features/shelf/backups/backups';
import KeysDialog from '../../features/palette/KeysDialog.svelte';
import Palette from '../../features/palette/Palette.svelte';
import { newCampaign } from '../../features/shelf/shelf.svelte';
import type { Action } from '../../core/feature';
import { stepTextSize, textSize, theme } from '../../core/preferences.svelte';
import SettingsDialog from '../../core/SettingsDialog.svelte';
import { showDialog } from '../../core/stage.svelte';

/** What can be done with or without an open campaign. */
export function windowActions(): Action[] {
  const other = theme.value === 'dark' ? 'light' : 'dark';
  return [
    {
      id: 'palette',
      label: 'Find or do anything',
      icon: Search,
      key: 'Ctrl+K',
      run: () => showDialog(Palette),
    },
    { id: 'new-campaign', label: 'New campaign', icon: BookPlus, run: newCampaign },
    { id: 'restore', label: 'Restore a backup', icon: ArchiveRestore, run: () => restore() },
    {
      id: 'settings',
      label: 'Settings',
      icon: Settings,
      key: 'Ctrl+,',
      run: () => showDialog(SettingsDialog),
    },
    { id: 'theme', label: `Use the ${other} theme`, icon: SunMoon, run: () => (theme.value = other) },
    { id: 'larger-text', label: 'Larger text', icon: ALargeSmall, key: 'Ctrl++', run: () => stepTextSize(1) },
    {
      id: 'smaller-text',
      label: 'Smaller text',
      icon: ALargeSmall,
      key: 'Ctrl+-',
      run: () => stepTextSize(-1),
    },
    {
      id: 'usual-text',
      label: 'Usual text size',
      icon: ALargeSmall,
      key: 'Ctrl+0',
      run: () => (textSize.value = 100),
    },
    {
      id: 'keys',
      label: 'List the keys',
      icon: Keyboard,
      key: '?',
      keywords: 'help shortcuts',
      run: () => showDialog(KeysDialog),
    },
  ];
}
