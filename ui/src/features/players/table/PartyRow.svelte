<script lang="ts">
  import type { LegendView } from '../../../generated/LegendView';
  import StabilityBar from '../../../kit/StabilityBar.svelte';

  import Token from '../../legends/Token.svelte';

  let { legends }: { legends: LegendView[] } = $props();

  const columns = $derived(legends.length > 6 ? Math.ceil(legends.length / 2) : legends.length);
</script>

<ul class={['plain-list', { crowded: legends.length > 6 }]} style:--columns={columns} aria-label="The party">
  {#each legends as { id, name, colour, stability, max_stability, broken, presence, conditions, portrait } (id)}
    {const state = $derived(presence === 'absent' ? 'Absent' : broken ? 'Broken' : conditions.join(', '))}
    <li class={presence}>
      {#if portrait}<Token {name} {colour} {portrait} />{/if}
      <div class="grow">
        <p class="name">{name}</p>
        <StabilityBar {name} {stability} maximum={max_stability} {colour} />
        {#if state}<p class="state">{state}</p>{/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--columns), minmax(0, 10em));
    justify-content: end;
    gap: 0.1em 1.1em;
    min-width: 0;
    line-height: 1.15;
  }
  li {
    display: flex;
    align-items: flex-start;
  }
  li > :global(.token) {
    margin-right: 0.45em;
  }
  .crowded {
    font-size: 0.8em;
  }
  p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .name {
    font-size: 0.92em;
    font-weight: 600;
  }
  .state {
    color: var(--failure);
    font-size: 0.72em;
  }
  .absent,
  .absent .state {
    color: var(--muted);
  }
</style>
