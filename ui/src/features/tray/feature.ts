import Dices from '@lucide/svelte/icons/dices';
import Inbox from '@lucide/svelte/icons/inbox';
import type { Feature } from '../../core/feature';
import { focusOn } from '../../core/stage.svelte';
import { rollable, rollOwed } from '../owed/owed';
import { rowActions } from './rows';

export const tray: Feature = {
  findable: rowActions,
  actions: () => [
    rollable().length > 0 && {
      id: 'roll-owed',
      label: 'Roll everything owed',
      icon: Dices,
      key: 'R',
      run: () => rollOwed(),
    },
    {
      id: 'tray',
      label: 'Go to the tray',
      icon: Inbox,
      key: 'T',
      run: () => focusOn('.tray .tray-item :is(input, select, button)'),
    },
  ],
};
