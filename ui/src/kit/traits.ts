import Castle from '@lucide/svelte/icons/castle';
import Feather from '@lucide/svelte/icons/feather';
import Hourglass from '@lucide/svelte/icons/hourglass';
import type { Trait } from '../generated/Trait';
import type { Icon } from './icon';

export const traitLooks: Record<Trait, { label: string; icon: Icon; title: string }> = {
  material: {
    label: 'Material',
    icon: Castle,
    title: 'Rests on something physical, and can become impossible',
  },
  immaterial: { label: 'Immaterial', icon: Feather, title: 'Rests on ideas or persuasion' },
  timely: {
    label: 'Timely',
    icon: Hourglass,
    title: 'Fails when time runs out, or progress falls below zero',
  },
};
