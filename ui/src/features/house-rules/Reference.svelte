<script lang="ts">
  import { campaign } from '../../core/campaign.svelte';
  import Origin from './Origin.svelte';
  import Sheet from './Sheet.svelte';
  import { topics } from './topics';
</script>

<Sheet
  title="Rules reference"
  lead="A reminder in our own words. Legendary is by Mortarwork Studios; Throughline is an unofficial aid, and no substitute for the rulebook."
>
  {#each topics(campaign.overview.rules) as { title, points } (title)}
    <section class="card">
      <h3>{title}</h3>
      <dl>
        {#each points as [origin, words] (words)}
          <dt><Origin {origin} /></dt>
          <dd>{words}</dd>
        {/each}
      </dl>
    </section>
  {/each}
  <p class="small muted">Where you have changed one of our defaults, the number above is this campaign’s.</p>
</Sheet>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 0.45rem 1rem;
    margin-top: 0.75rem;
  }
</style>
