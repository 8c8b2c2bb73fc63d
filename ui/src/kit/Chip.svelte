<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Outcome } from '../generated/Outcome';
  import type { Icon } from './icon';

  interface Props {
    icon?: Icon;
    tone?: Outcome | 'muted' | 'accent' | 'hidden' | 'danger';
    title?: string;
    children: Snippet;
  }

  let { icon: Glyph, tone = 'muted', title, children }: Props = $props();
</script>

<span class="chip" style:color="var(--{tone})" {title}>
  {#if Glyph}<Glyph />{/if}
  {@render children()}
</span>

<style>
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 0.35em;
    max-width: 100%;
    padding: 0.15em 0.65em;
    border: 1px solid color-mix(in srgb, currentColor 35%, transparent);
    border-radius: 1em;
    font: 600 0.8em/1.35 var(--body);
    overflow-wrap: anywhere;
  }
</style>
