import Redo2 from '@lucide/svelte/icons/redo-2';
import Undo2 from '@lucide/svelte/icons/undo-2';
import { campaign } from '../../core/campaign.svelte';
import type { Feature } from '../../core/feature';
import { redo, undo } from '../../core/undo';

export const undoing: Feature = {
  actions() {
    const { overview } = campaign;
    return [
      !!overview.undo && {
        id: 'undo',
        label: 'Undo',
        // Asking for the same thing again must not find this.
        detail: overview.undo.label,
        icon: Undo2,
        key: 'Ctrl+Z',
        run: undo,
      },
      !!overview.redo && {
        id: 'redo',
        label: 'Redo',
        detail: overview.redo,
        icon: Redo2,
        key: 'Ctrl+Shift+Z',
        run: redo,
      },
    ];
  },
};
