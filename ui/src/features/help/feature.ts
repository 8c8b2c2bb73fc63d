import BookOpen from '@lucide/svelte/icons/book-open';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import type { Feature } from '../../core/feature';
import { showDialog } from '../../core/stage.svelte';

export async function showManual() {
  showDialog((await import('./ManualDialog.svelte')).default);
}

export const help: Feature = {
  alwaysActions: () => [
    {
      id: 'manual',
      label: 'Read the manual',
      icon: BookOpen,
      key: 'F1',
      keywords: 'help guide how',
      run: showManual,
    },
    {
      id: 'log',
      label: 'Show the log of faults',
      icon: ScrollText,
      keywords: 'help error bug report',
      run: async () => showDialog((await import('./LogDialog.svelte')).default),
    },
  ],
};
