import BookOpenText from '@lucide/svelte/icons/book-open-text';
import Download from '@lucide/svelte/icons/download';
import ScrollText from '@lucide/svelte/icons/scroll-text';
import { campaign } from '../../core/campaign.svelte';
import ExportDialog from '../export/ExportDialog.svelte';
import type { Feature } from '../../core/feature';
import { showDialog, showScreen, showTab } from '../../core/stage.svelte';
import Chronicle from './Chronicle.svelte';
import Page from './Page.svelte';
import SessionPage from './SessionPage.svelte';

export const chronicle: Feature = {
  tabs: [{ label: 'Chronicle', icon: BookOpenText, screen: Chronicle }],
  actions: () => [
    {
      id: 'chronicle',
      label: 'Open the Chronicle',
      icon: BookOpenText,
      keywords: 'pages charts tree history',
      run: () => showTab(Chronicle),
    },
    {
      id: 'export',
      label: 'Export the journal',
      icon: Download,
      key: 'Ctrl+E',
      keywords: 'markdown obsidian vault book html print',
      run: () => showDialog(ExportDialog),
    },
  ],
  storyPage: Page,
  findable: () =>
    Array.from({ length: campaign.overview.session?.number ?? 0 }, (_, index) => ({
      id: 'session-page',
      label: `Game session ${index + 1}`,
      icon: ScrollText,
      run: () => showScreen(SessionPage, { start: index + 1 }),
    })),
};
