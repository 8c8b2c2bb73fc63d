<!--
@component Draws every Lucide icon, in place of the library's own frame (see vite.config.js).
That one builds each stroke as a reactive element, which took a third of the time to draw the board.
-->
<script module lang="ts">
  import type { LucideIconData as Drawing } from '@lucide/svelte';

  const drawn = new WeakMap<Drawing, DocumentFragment>();

  function strokes(icon: Drawing): Node {
    let fragment = drawn.get(icon);
    if (!fragment) {
      drawn.set(icon, (fragment = new DocumentFragment()));
      for (const [tag, attributes] of icon.node) {
        const stroke = fragment.appendChild(document.createElementNS('http://www.w3.org/2000/svg', tag));
        for (const [name, value] of Object.entries(attributes)) stroke.setAttribute(name, String(value));
      }
    }
    return fragment.cloneNode(true);
  }
</script>

<script lang="ts">
  import type { ClassValue } from 'svelte/elements';

  interface Props {
    icon: Drawing;
    strokeWidth?: number;
    class?: ClassValue;
    [attribute: string]: unknown;
  }

  let { icon, strokeWidth = 2, class: more, ...rest }: Props = $props();
</script>

<svg
  class={['lucide', more]}
  viewBox="0 0 24 24"
  fill="none"
  stroke="currentColor"
  stroke-width={strokeWidth}
  stroke-linecap="round"
  stroke-linejoin="round"
  aria-hidden={rest['aria-label'] ? undefined : true}
  {@attach (svg: SVGElement) => {
    for (const [name, value] of Object.entries(rest))
      if (value != null) svg.setAttribute(name, String(value));
    svg.replaceChildren(strokes(icon));
  }}
></svg>
