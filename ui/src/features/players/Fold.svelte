<!-- @component A line in a card that opens at a tap. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { Snippet } from 'svelte';
  import type { Icon } from '../../kit/icon';

  interface Props {
    title: string;
    icon?: Icon;
    open?: boolean;
    children: Snippet;
  }

  let { title, icon: Glyph, open = $bindable(false), children }: Props = $props();
</script>

<details bind:open>
  <summary>
    {#if Glyph}<Glyph />{/if}<span class="grow">{title}</span><span class="arrow muted"><ChevronDown /></span>
  </summary>
  <div class="inside">{@render children()}</div>
</details>

<style>
  summary {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 3rem;
    font-weight: 600;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary > :global(svg) {
    color: var(--accent);
  }
  .arrow {
    display: flex;
  }
  [open] .arrow {
    transform: rotate(180deg);
  }
  .inside {
    padding-bottom: 1rem;
  }
</style>
