import Compass from '@lucide/svelte/icons/compass';
import Swords from '@lucide/svelte/icons/swords';
import Tent from '@lucide/svelte/icons/tent';
import Zap from '@lucide/svelte/icons/zap';
import type { Mode } from '../../generated/Mode';
import type { Icon } from '../../kit/icon';

export const modeLooks: Record<Mode, { value: Mode; label: string; icon: Icon }> = {
  encounter: { value: 'encounter', label: 'Encounter', icon: Zap },
  fieldwork: { value: 'fieldwork', label: 'Fieldwork', icon: Compass },
  downtime: { value: 'downtime', label: 'Downtime', icon: Tent },
  battle: { value: 'battle', label: 'Battle', icon: Swords },
};
