<!-- @component One of a plan's drafts or pages. Its children go at its right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PlannedThing } from '../../generated/PlannedThing';
  import { visibilityLooks } from '../../core/visibility';
  import { nameOf, open, thingLooks } from './things';

  let { thing, children }: { thing: PlannedThing; children?: Snippet } = $props();
  const look = $derived(thingLooks[thing.kind]);
  const seen = $derived(visibilityLooks[thing.visibility]);
</script>

<li class={[thing.kind, { spent: !thing.waits && thing.kind !== 'page' }]} data-planned={thing.id}>
  <look.icon aria-label={look.label} />
  <button
    type="button"
    class="ellipsis"
    title={thing.name}
    disabled={thing.kind === 'note' && !thing.waits}
    onclick={() => open(thing)}
  >
    {nameOf(thing)}
  </button>
  {#if thing.visibility !== 'public'}
    <span class="seen" title="{seen.label}. {seen.title}"><seen.icon aria-label={seen.label} /></span>
  {/if}
  <span class="end">{@render children?.()}</span>
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-width: 0;
    min-height: 2.125rem;
  }
  li > :global(.lucide),
  .spent {
    color: var(--muted);
  }
  .objective > :global(.lucide) {
    color: var(--accent);
  }
  .threat > :global(.lucide) {
    color: var(--danger);
  }
  button {
    min-width: 0;
    min-height: 1.5rem;
  }
  button:enabled:hover {
    text-decoration: underline;
  }
  .seen,
  .end {
    display: flex;
    flex: none;
    align-items: center;
  }
  .seen {
    color: var(--hidden);
    font-size: var(--small);
  }
  .end {
    margin-left: auto;
  }
</style>
