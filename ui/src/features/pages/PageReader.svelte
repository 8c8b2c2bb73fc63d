<!-- @component One page in full, beside where it is mentioned. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { OpenPage } from '../../generated/OpenPage';
  import Button from '../../kit/Button.svelte';
  import { openMenu } from '../../kit/open-menu.svelte';
  import Picture from '../../kit/Picture.svelte';
  import { asMenu } from '../../core/feature';
  import JournalEntry from '../story/JournalEntry.svelte';
  import { editPage, pageActions } from './actions';
  import BattleRecord from './BattleRecord.svelte';
  import Heading from './Heading.svelte';
  import Mentions from './Mentions.svelte';
  import PageText from './PageText.svelte';
  import Readers from './Readers.svelte';

  let { open, more = $bindable() }: { open: OpenPage; more: number } = $props();
  const { page } = $derived(open);
</script>

<article class="reader" aria-label={page.name}>
  <header class="row">
    <Heading {page} />
    <div class="row">
      <Readers {page} />
      <Button size="small" icon={Pencil} onclick={() => editPage(page.id)}>Edit</Button>
      <Button
        variant="quiet"
        size="small"
        icon={Ellipsis}
        label="More for {page.name}"
        onclick={(event) => openMenu(event, asMenu(pageActions(page)))}
      />
    </div>
  </header>
  <div class="text stack"><PageText {open} /></div>
  <div class="beside stack">
    {#if page.picture}<Picture picture={page.picture} alt={page.name} />{/if}
    <BattleRecord {page} />
    <Mentions {open} bind:more>
      {#snippet told(entry)}<JournalEntry {entry} />{/snippet}
    </Mentions>
  </div>
</article>

<style>
  .reader {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 1.25rem 2.5rem;
  }
  header {
    width: 100%;
    padding-bottom: 1rem;
    border-bottom: 1px solid var(--line);
  }
  header > :global(.grow) {
    flex-basis: 16rem;
  }
  .text {
    flex: 5 1 26rem;
    gap: 1.25rem;
    min-width: 0;
    font-size: 1rem;
    line-height: 1.6;
  }
  .text :global(.prose :is(h1, h2, h3):not(:first-child)) {
    margin-top: 1em;
  }
  .text :global(.prose :is(h1, h2)) {
    font-size: 1.3em;
  }
  .beside > :global(img) {
    align-self: start;
    max-height: 26rem;
  }
  .beside {
    flex: 2 1 16rem;
    gap: 1.25rem;
    min-width: 0;
  }
</style>
