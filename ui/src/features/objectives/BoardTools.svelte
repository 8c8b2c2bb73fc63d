<script lang="ts">
  import ListFilter from '@lucide/svelte/icons/list-filter';
  import Button from '../../kit/Button.svelte';
  import { traitLooks } from '../../kit/traits';
  import { campaign } from '../../core/campaign.svelte';
  import { features } from '../../core/features';
  import { orNotify } from '../../core/stage.svelte';
  import { hasEnded, ORDERS, view } from './chosen.svelte';
  import { startFilter } from './feature';
  import QuickAdd from './QuickAdd.svelte';

  const lists = $derived([
    {
      list: 'play',
      label: 'In play',
      count: campaign.objectives.filter((it) => !it.draft && !hasEnded(it)).length,
    },
    {
      list: 'drafts',
      label: 'Drafts',
      count: [...campaign.objectives, ...campaign.threats].filter((it) => it.draft).length,
    },
    { list: 'archive', label: 'Archive', count: campaign.overview.archived },
  ] as const);
</script>

<div class="tools row">
  <QuickAdd />
  {#each features().flatMap(({ boardTools }) => boardTools ?? []) as { id, label, icon, run } (id)}
    <Button variant="quiet" {icon} {label} onclick={() => orNotify(run)} />
  {/each}
  <div class="lists" role="group" aria-label="Show">
    {#each lists as { list, label, count } (list)}
      <button type="button" aria-pressed={view.list === list} onclick={() => (view.list = list)}>
        {label}
        {#if count}<span>{count}</span>{/if}
      </button>
    {/each}
    <Button
      variant="quiet"
      size="small"
      icon={ListFilter}
      label="Filter or order"
      aria-pressed={view.filtering}
      onclick={() => (view.filtering ? view.clearFilter() : startFilter())}
    />
  </div>
</div>
{#if view.filtering}
  <div class="board-filter columns">
    <input bind:value={view.words} aria-label="Filter by words" placeholder="Filter by words" />
    <select bind:value={view.only} aria-label="Show only">
      <option value="">Everything</option>
      <option value="public">Public</option>
      <option value="hidden">Not public</option>
      {#each Object.entries(traitLooks) as [trait, { label }] (trait)}<option value={trait}>
          {label}
        </option>{/each}
      {#each campaign.legends as { id, name } (id)}<option value="legend:{id}">For {name}</option>{/each}
    </select>
    {#if view.list !== 'archive'}
      <select bind:value={view.order.value} aria-label="Order">
        {#each Object.entries(ORDERS) as [order, label] (order)}<option value={order}>{label}</option>{/each}
      </select>
    {/if}
  </div>
{/if}

<style>
  .tools {
    align-items: flex-start;
  }
  .lists {
    display: flex;
    align-items: center;
    height: 2.25rem;
    font-size: var(--small);
  }
  button {
    padding: 0.35rem 0.5rem;
    border-radius: var(--radius);
    color: var(--muted);
    font-weight: 600;
  }
  button:hover {
    color: var(--text);
  }
  button[aria-pressed='true'] {
    background: var(--raised);
    color: var(--text);
  }
  span {
    color: var(--muted);
    font-weight: 400;
  }
</style>
