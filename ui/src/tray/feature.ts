import Dices from '@lucide/svelte/icons/dices';
import Inbox from '@lucide/svelte/icons/inbox';
import { campaign } from '../monitor/campaign.svelte';
import type { Feature } from '../monitor/feature';
import { focusOn } from '../monitor/stage.svelte';

export function canRollOwed(): boolean {
  return campaign.owed.some(({ waits }) => !waits);
}

export const tray: Feature = {
  actions: () => [
    canRollOwed() && {
      id: 'roll-owed',
      label: 'Roll everything owed',
      icon: Dices,
      key: 'R',
      run: () => campaign.play({ do: 'roll_owed' }),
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
