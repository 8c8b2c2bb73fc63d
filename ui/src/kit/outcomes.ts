import Check from '@lucide/svelte/icons/check';
import Skull from '@lucide/svelte/icons/skull';
import Sparkles from '@lucide/svelte/icons/sparkles';
import X from '@lucide/svelte/icons/x';
import type { Outcome } from '../generated/Outcome';
import type { Icon } from './icon';

/** Each outcome has a shape as well as a colour. */
export const outcomeIcons: Record<Outcome, Icon> = {
  crit: Sparkles,
  success: Check,
  failure: X,
  fumble: Skull,
};
