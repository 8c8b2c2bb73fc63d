<!-- @component The whole journal of one game session, with a way to the one before and the one after. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Button from '../../kit/Button.svelte';
  import { asked } from '../../core/asked.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import JournalEntry from '../story/JournalEntry.svelte';
  import SceneEnd from '../story/SceneEnd.svelte';

  let { start }: { start: number } = $props();
  let page = $state<HTMLElement>();
  let chosen = $derived(start);

  const latest = $derived(campaign.overview.session?.number ?? 0);
  // An undo can take the chosen one away.
  const number = $derived(Math.min(chosen, latest));
  const entries = asked('session_journal', () => number > 0 && { number });

  function turnTo(next: number) {
    chosen = next;
    page?.scrollIntoView();
  }
</script>

<section class="session" aria-label="Game session {number}" bind:this={page}>
  {#each (number && entries.current) || [] as entry, index (entry.id)}
    <SceneEnd before={entries.current?.[index - 1]} {entry} />
    <JournalEntry {entry} />
  {/each}
  <nav class="row" aria-label="Other game sessions">
    {#if number > 1}
      <Button icon={ChevronLeft} onclick={() => turnTo(number - 1)}>Game session {number - 1}</Button>
    {/if}
    <span class="grow"></span>
    {#if number < latest}
      <Button onclick={() => turnTo(number + 1)}>Game session {number + 1} <ChevronRight /></Button>
    {/if}
  </nav>
</section>

<style>
  .session {
    max-width: 48rem;
    margin: auto;
    padding: 0.5rem 1.5rem 2rem;
  }
  .session :global(.entry.session_started) {
    border: 0;
  }
  nav {
    margin-top: 1.5rem;
  }
</style>
