import Flag from '@lucide/svelte/icons/flag';
import Gem from '@lucide/svelte/icons/gem';
import MapPin from '@lucide/svelte/icons/map-pin';
import Scroll from '@lucide/svelte/icons/scroll';
import UserRound from '@lucide/svelte/icons/user-round';
import type { PageKind } from '../../generated/PageKind';
import type { Icon } from '../../kit/icon';

export const kindLooks: Record<PageKind, { value: PageKind; label: string; plural: string; icon: Icon }> = {
  person: { value: 'person', label: 'Person', plural: 'People', icon: UserRound },
  place: { value: 'place', label: 'Place', plural: 'Places', icon: MapPin },
  faction: { value: 'faction', label: 'Faction', plural: 'Factions', icon: Flag },
  thing: { value: 'thing', label: 'Thing', plural: 'Things', icon: Gem },
  lore: { value: 'lore', label: 'Lore', plural: 'Lore', icon: Scroll },
};

export const KINDS = Object.values(kindLooks);
