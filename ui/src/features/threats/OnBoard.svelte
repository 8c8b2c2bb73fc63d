<!-- @component The threats of the list that the board shows. With none, it takes no room. -->
<script lang="ts">
  import { asked } from '../../core/asked.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import { view } from '../objectives/chosen.svelte';
  import { inList } from './filtered';
  import ThreatCard from './ThreatCard.svelte';

  const all = asked('threats', () => view.list === 'archive' && {});
  const shown = $derived(inList(view.list === 'archive' ? (all.current ?? []) : campaign.threats, view));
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
  /* In a low window they must not push the objectives out of sight. */
  @container window (height < 48rem) {
    section {
      grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr));
      font-size: 0.8125rem;
    }
    section :global(h3) {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
    section :global(.terms > p) {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
  }
  /* In a low window the objectives come first. */
  @container window (height < 36rem) {
    section {
      order: 1;
    }
  }
</style>
