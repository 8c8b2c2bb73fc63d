<!-- @component The threats of the shelf that the board shows. With none, it takes no room. -->
<script lang="ts">
  import { asked } from '../../core/asked.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import { view } from '../objectives/chosen.svelte';
  import { onShelf } from './shelves';
  import ThreatCard from './ThreatCard.svelte';

  const all = asked('threats', () => view.shelf === 'archive' && {});
  const shown = $derived(onShelf(view.shelf === 'archive' ? (all.current ?? []) : campaign.threats, view));
</script>

{#if shown.length}
  <section aria-label="Threats">
    {#each shown as threat (threat.id)}<ThreatCard {threat} />{/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
    gap: 0.5rem 0.75rem;
  }
</style>
