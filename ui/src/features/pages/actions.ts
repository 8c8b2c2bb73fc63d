import Eye from '@lucide/svelte/icons/eye';
import EyeOff from '@lucide/svelte/icons/eye-off';
import MonitorUp from '@lucide/svelte/icons/monitor-up';
import Pencil from '@lucide/svelte/icons/pencil';
import Trash2 from '@lucide/svelte/icons/trash-2';
import UserLock from '@lucide/svelte/icons/user-lock';
import type { ListedPage } from '../../generated/ListedPage';
import type { ProseActions } from '../../kit/prose';
import { call } from '../../core/backend';
import { campaign, playWithUndo } from '../../core/campaign.svelte';
import type { Actions } from '../../core/feature';
import { orNotify, showDialog } from '../../core/stage.svelte';
import { openLink } from '../../core/targets';
import { makePage } from '../../core/writing';
import { playAskingFirst, showOnTable } from '../story/showing';
import { browsing } from './browsing.svelte';
import ReadersDialog from './ReadersDialog.svelte';

export function editPage(id: string) {
  const here = Object.assign(browsing(), { editing: id, adding: false });
  if (!document.querySelector('.pages-screen') || here.last.value !== id) openLink({ kind: 'page', id });
}

async function chooseReaders(id: string) {
  const { page, handles } = await call('open_page', { page: id, more: 0 });
  showDialog(ReadersDialog, { page, legends: handles?.legends ?? [] });
}

export function visibilityActions({ id: page, name, visibility }: ListedPage): Actions {
  return [
    visibility !== 'public' && {
      id: 'reveal',
      label: 'Reveal to all players',
      icon: Eye,
      keywords: 'public',
      run: () => playAskingFirst({ do: 'edit_page', page, visibility: 'public' }, { verb: 'Reveal it' }),
    },
    campaign.legends.length > 0 && {
      id: 'personal',
      label: 'Choose which Legends know of it',
      icon: UserLock,
      keywords: 'personal',
      run: () => chooseReaders(page),
    },
    visibility !== 'secret' && {
      id: 'hide',
      label: 'Hide from the players',
      icon: EyeOff,
      keywords: 'secret',
      run: () => playWithUndo({ do: 'edit_page', page, visibility: 'secret' }, `“${name}” is secret again.`),
    },
  ];
}

export function pageActions(page: ListedPage): Actions {
  const { id, name } = page;
  return [
    { id: 'edit', label: 'Edit', icon: Pencil, run: () => editPage(id) },
    {
      id: 'show',
      label: 'Show on the table',
      icon: MonitorUp,
      keywords: 'handout tv',
      run: () => showOnTable({ page: id }),
    },
    ...visibilityActions(page),
    '-',
    {
      id: 'remove',
      label: 'Remove the page',
      icon: Trash2,
      keywords: 'delete',
      danger: true,
      run: () => playWithUndo({ do: 'remove_page', page: id }, `The page “${name}” is removed.`),
    },
  ];
}

/** What can be done within a page's text, or within its private notes. */
export function withinPage(page: string, private_notes: boolean): ProseActions {
  return {
    makePage: (name) => void makePage(name),
    tick(number, done) {
      const stored = campaign.play({ do: 'tick_page', page, number, done, private_notes });
      void orNotify(() => stored);
      return stored;
    },
  };
}
