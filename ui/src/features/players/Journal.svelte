<!-- @component The players' journal, newest first. It holds still while older pages are being read. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Download from '@lucide/svelte/icons/download';
  import type { Entry } from '../../generated/Entry';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Empty from '../../kit/Empty.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import EntryView from '../story/EntryView.svelte';
  import { day } from '../../kit/times';
  import type { PlayersView } from './following.svelte';
  import type { Errands } from './link';
  import { stillSeen } from './reading';

  let { view, errands }: { view: PlayersView; errands: Errands } = $props();

  const [downloading, paging] = [new Attempt(), new Attempt()];
  let held = $state.raw<{ entries: Entry[]; older: boolean; from: PlayersView }>();

  /** What the Monitor hides again must not linger on a held page. */
  const page = $derived(
    held && stillSeen(held.from, view)
      ? held
      : { entries: view.journal, older: view.table.older_entries, from: view },
  );
  const chapters = $derived.by(() => {
    const chapters: { heading: string; entries: Entry[] }[] = [];
    for (const entry of page.entries.toReversed()) {
      const heading = `${entry.session ? `Game session ${entry.session} · ` : ''}${day(entry.time)}`;
      if (chapters.at(-1)?.heading !== heading) chapters.push({ heading, entries: [] });
      chapters.at(-1)?.entries.push(entry);
    }
    return chapters;
  });

  async function readOlder() {
    const { entries, from } = page;
    const before = await errands.older(entries[0]?.time ?? '');
    held = { entries: [...before.entries, ...entries], older: before.older, from };
  }

  async function download() {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(await errands.markdown());
    link.download = `${view.table.name}.md`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
</script>

{#if page.entries.length}
  <div class="row">
    <h2 class="grow">The story so far</h2>
    <Button icon={Download} onclick={() => downloading.run(download)}>Download</Button>
  </div>
  <Refusal message={downloading.refusal} />
  <div>
    {#each chapters as { heading, entries }, index (index)}
      <h3 class="eyebrow">{heading}</h3>
      <ol class="plain-list">
        {#each entries as entry (entry.id)}<li><EntryView {entry} /></li>{/each}
      </ol>
    {/each}
  </div>
  <Refusal message={paging.refusal} />
  {#if page.older}<Button size="large" onclick={() => paging.run(readOlder)}>Earlier entries</Button>{/if}
  {#if page.from.journal !== view.journal}
    <p class="news"><Button variant="primary" onclick={() => (held = undefined)}>Show the latest</Button></p>
  {/if}
{:else}
  <Empty icon={BookOpen} title="Nothing has happened yet">
    <p>The journal writes itself as you play.</p>
  </Empty>
{/if}

<style>
  h2 {
    font-size: 1.25rem;
  }
  h3 {
    margin-top: 1rem;
    padding-block: 0.75rem 0.5rem;
    border-top: 1px solid var(--fill);
    color: var(--accent);
  }
  /* Newest first, a game session's start comes last, and must not seem to head the one before. */
  li :global(.entry.session_started) {
    margin: 0;
    padding-block: 0.25rem 0;
    border: 0;
  }
  li :global(.session_started .eyebrow) {
    display: none;
  }
  .news {
    position: sticky;
    bottom: 5rem;
    text-align: center;
  }
</style>
