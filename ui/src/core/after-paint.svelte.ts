// What waits until the window's first frame is drawn.

import type { Component } from 'svelte';

class Later {
  components = $state.raw<Component[]>();
}

export const later = new Later();

export function afterPaint(work: () => unknown) {
  requestAnimationFrame(() => setTimeout(work));
}
