<!-- @component A mission's briefing, with its map, our rulings and its secondaries. -->
<script lang="ts">
  import Scale from '@lucide/svelte/icons/scale';
  import type { Mission } from '../../../generated/battles/Mission';
  import type { Secondary } from '../../../generated/battles/Secondary';
  import Chip from '../../../kit/Chip.svelte';
  import BattleMap from './BattleMap.svelte';

  /** `only` keeps to the secondaries with these ids. */
  let { mission, only }: { mission: Mission; only?: unknown[] } = $props();
</script>

{#snippet part({ briefing, rulings, map }: Mission | Secondary)}
  <div class="part">
    <div class="stack words">
      {#each briefing as paragraph, at (at)}<p>{paragraph}</p>{/each}
      {#each rulings as ruling, at (at)}<p>
          <Chip icon={Scale} tone="accent" title="The published text is silent. This is our reading.">
            Our ruling
          </Chip>
          {ruling}
        </p>{/each}
    </div>
    {#if map}<figure>
        <BattleMap {map} />
        <figcaption class="small muted">A sketch. Your table may differ.</figcaption>
      </figure>{/if}
  </div>
{/snippet}

<div class="stack">
  {@render part(mission)}
  {#if mission.unofficial_name}<p class="small muted">This mission's name is not the publisher's.</p>{/if}
  <p class="small muted">
    Our rulings for every mission: “within” includes the distance itself, a team shares a side, and a tie that
    nothing settles is a draw.
  </p>
  {#each mission.secondary as secondary, at (secondary.id)}
    {#if !only?.length || only.includes(secondary.id)}
      <section class="stack">
        <h3>{at + 1} · {secondary.name}</h3>
        {@render part(secondary)}
      </section>
    {/if}
  {/each}
</div>

<style>
  .part {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 1.5rem;
  }
  .words {
    flex: 3 1 18rem;
    gap: 0.625rem;
  }
  figure {
    flex: 2 1 13rem;
    max-width: 26rem;
  }
  section {
    padding-top: 1rem;
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
</style>
