import BookMarked from '@lucide/svelte/icons/book-marked';
import Scale from '@lucide/svelte/icons/scale';
import type { Feature } from '../../core/feature';
import { showScreen } from '../../core/stage.svelte';
import HouseRules from './HouseRules.svelte';
import Pointer from './Pointer.svelte';
import Reference from './Reference.svelte';

export const houseRules: Feature = {
  aboveBoard: Pointer,
  actions: () => [
    {
      id: 'house-rules',
      label: 'House rules',
      icon: Scale,
      keywords: 'objective table defaults switches toml',
      run: () => showScreen(HouseRules),
    },
    {
      id: 'rules',
      label: 'Rules reference',
      icon: BookMarked,
      keywords: 'help how published rulings',
      run: () => showScreen(Reference),
    },
  ],
};
