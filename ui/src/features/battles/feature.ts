import ClipboardPen from '@lucide/svelte/icons/clipboard-pen';
import FolderOpen from '@lucide/svelte/icons/folder-open';
import LayoutGrid from '@lucide/svelte/icons/layout-grid';
import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
import Swords from '@lucide/svelte/icons/swords';
import { campaign } from '../../core/campaign.svelte';
import type { Feature } from '../../core/feature';
import { showDialog } from '../../core/stage.svelte';
import BattleOrEngagement from './BattleOrEngagement.svelte';
import Battles from './Battles.svelte';
import { loadPack } from './packs';
import { setUpEngagement } from './screens';
import SetUpDialog from './SetUpDialog.svelte';
import UnderWay from './UnderWay.svelte';

export const battles: Feature = {
  tabs: [{ label: 'Battles', icon: Swords, screen: Battles }],
  aboveBoard: UnderWay,
  actions: () => [
    {
      id: 'set-up-battle',
      label: 'Set up a battle',
      icon: Swords,
      keywords: 'wargame mission',
      run: () => showDialog(SetUpDialog),
    },
    {
      id: 'set-up-engagement',
      label: 'Set up an engagement',
      icon: LayoutGrid,
      keywords: 'next several tables battles wargame day',
      run: setUpEngagement,
    },
    {
      id: 'log-battle',
      label: 'Log a finished battle',
      icon: ClipboardPen,
      keywords: 'totals quick',
      run: () => showDialog(SetUpDialog, { quick: true }),
    },
    { id: 'load-pack', label: 'Load a mission pack', icon: FolderOpen, run: loadPack },
    {
      id: 'reset-pool',
      label: 'Reset the pool of secondaries',
      icon: RotateCcw,
      run: () => campaign.play({ do: 'reset_pool' }),
    },
  ],
  kinds: {
    battle: {
      label: 'Battle',
      icon: Swords,
      atHand: () =>
        [...campaign.overview.engagements, ...campaign.overview.battles.map(({ report }) => report)].map(
          ({ id, title }) => ({ id, name: title }),
        ),
      page: { screen: BattleOrEngagement },
    },
  },
};
