<script lang="ts">
  import type { Entry } from '../generated/Entry';
  import type { Span } from '../generated/Span';
  import { capitalised } from '../kit/words';

  let { entry }: { entry: Entry } = $props();

  const outcome = $derived(
    entry.roll?.outcome ??
      (entry.kind === 'completed' ? 'success' : entry.kind === 'failed' ? 'fumble' : null),
  );
  const landmark = $derived(
    {
      session_started: `Game session ${entry.session ?? ''}`,
      session_ended: `End of game session ${entry.session ?? ''}`,
      scene: capitalised(entry.mode ?? 'scene'),
    }[entry.kind as string],
  );

  /** A note's links to the web open beside the page. Those to the campaign lead nowhere here. */
  function tameLinks(note: HTMLElement) {
    for (const link of entry.note ? note.querySelectorAll('a') : []) {
      if (/^(https?|mailto):/i.test(link.getAttribute('href') ?? '')) link.target = '_blank';
      else link.removeAttribute('href');
    }
  }
</script>

{#snippet sentence(spans: Span[])}
  {#each spans as { text, link }, index (index)}{#if link}<b>{text}</b>{:else}{text}{/if}{/each}
{/snippet}

<li class={{ landmark }} data-outcome={outcome}>
  {#if landmark}<p class="eyebrow">{landmark}</p>{/if}
  {#if entry.note}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- Rust cleans a note's HTML. -->
    <div class="note" {@attach tameLinks}>{@html entry.note}</div>
  {:else}
    <p class="said">{@render sentence(entry.text)}</p>
  {/if}
  {#if entry.remark}<p class="muted"><i>{entry.remark}</i></p>{/if}
  {#each entry.lines as line, index (index)}<p class="muted">{@render sentence(line)}</p>{/each}
  {#if entry.corrects}<p class="small muted">Corrects: {entry.corrects.text}</p>{/if}
  {#if entry.corrected}<p class="small muted">Corrected later</p>{/if}
</li>

<style>
  li {
    position: relative;
    margin-left: 0.3rem;
    padding: 0 0 1rem 1.125rem;
    border-left: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  li::before {
    content: '';
    position: absolute;
    top: 0.4rem;
    left: -0.3125rem;
    width: 0.5625rem;
    height: 0.5625rem;
    border-radius: 50%;
    background: var(--tone, var(--edge));
    box-shadow: 0 0 0 0.25rem var(--ground);
  }
  .landmark::before {
    top: 0.15rem;
    border-radius: 0;
    background: var(--accent);
    rotate: 45deg;
  }
  .landmark .said {
    font: 560 1.125rem/1.3 var(--display);
  }
  b,
  .note :global(a:not([href])) {
    color: inherit;
    font-weight: 650;
  }
  .note {
    display: grid;
    gap: 0.5rem;
    padding: 0.625rem 0.75rem;
    border-radius: var(--radius);
    background: var(--card);
  }
  .note > :global(*) {
    margin: 0;
    white-space: pre-wrap;
  }
  .note > :global(:is(ul, ol, table, blockquote)) {
    padding-left: 1.1rem;
    white-space: normal;
  }
  .note :global(:is(h1, h2, h3)) {
    font-size: 1.0625rem;
  }
</style>
