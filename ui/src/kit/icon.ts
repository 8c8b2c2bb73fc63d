import type { LucideIcon } from '@lucide/svelte';

/** Import each one by itself, as `@lucide/svelte/icons/name`: the whole set is slow to build. */
export type Icon = LucideIcon;
