import Dices from '@lucide/svelte/icons/dices';
import type { Feature } from '../../core/feature';
import { showDialog } from '../../core/stage.svelte';
import DiceDialog from './DiceDialog.svelte';

export const dice: Feature = {
  actions: () => [
    { id: 'dice', label: 'Roll dice', icon: Dices, key: 'D', run: () => showDialog(DiceDialog) },
  ],
};
