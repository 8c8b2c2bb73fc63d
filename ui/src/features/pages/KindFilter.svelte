<!-- @component Narrows a list of pages to one kind, and says how many each kind has. -->
<script lang="ts">
  import type { ListedPage } from '../../generated/ListedPage';
  import type { PageKind } from '../../generated/PageKind';
  import { KINDS } from './kinds';

  let { pages, kind = $bindable() }: { pages: ListedPage[]; kind: PageKind | undefined } = $props();

  const options = $derived([
    { value: undefined, plural: 'All', count: pages.length },
    ...KINDS.map((it) => ({ ...it, count: pages.filter((page) => page.kind === it.value).length })),
  ]);
</script>

<div class="kinds" role="group" aria-label="Kinds of page">
  {#each options as { value, plural, count } (value)}
    <button type="button" aria-pressed={kind === value} onclick={() => (kind = value)}>
      {plural} <span>{count}</span>
    </button>
  {/each}
</div>

<style>
  .kinds {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }
  button {
    flex: 1 0 28%;
    min-height: var(--pill-height, 1.875rem);
    padding: 0 0.375rem;
    border: 1px solid var(--line);
    border-radius: 1.25rem;
    background: var(--raised);
    font-size: var(--small);
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
  }
  span {
    font-weight: 400;
    font-variant-numeric: tabular-nums;
  }
  [aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
