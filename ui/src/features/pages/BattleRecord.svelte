<!-- @component How a faction's armies have fared. -->
<script lang="ts">
  import type { SeenPage } from '../../generated/SeenPage';
  import Sentence from '../story/Sentence.svelte';

  let { page }: { page: SeenPage } = $props();
  const { record, battles } = $derived(page);
</script>

{#if record || battles.length}
  <section class="card" aria-label="Battle record">
    <h3 class="eyebrow">Battle record</h3>
    {#if record}
      <p class="tally">
        <span><b>{record.won}</b> won</span>
        <span><b>{record.drawn}</b> drawn</span>
        <span><b>{record.lost}</b> lost</span>
      </p>
      <p class="small muted">{record.vp_for} VP for and {record.vp_against} against</p>
    {/if}
    {#each battles as battle, index (index)}<p><Sentence spans={[battle]} /></p>{/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.35rem;
  }
  .tally {
    display: flex;
    gap: 1.25rem;
  }
  b {
    font: 560 1.5rem/1.2 var(--display);
  }
</style>
