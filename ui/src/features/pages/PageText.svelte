<!-- @component A page's text and private notes, with their boxes and links awake. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { OpenPage } from '../../generated/OpenPage';
  import Prose from '../../kit/Prose.svelte';
  import { withinPage } from './actions';

  let { open }: { open: OpenPage } = $props();
  const id = $derived(open.page.id);
  const [text, notes] = $derived([open.page.text, open.handles?.private_notes]);
  const [inText, inNotes] = $derived([withinPage(id, false), withinPage(id, true)]);
</script>

{#if text}
  <Prose html={text} actions={inText} />
{:else}
  <p class="muted">Nothing is written here yet. Press Edit to begin.</p>
{/if}
{#if notes}
  <section aria-label="Private notes">
    <h3 class="eyebrow"><EyeOff />Private notes</h3>
    <Prose html={notes} actions={inNotes} />
  </section>
{/if}

<style>
  section {
    padding: 0.625rem 0.875rem 0.75rem;
    border-inline-start: 0.2rem solid var(--hidden);
    border-radius: 0.3rem;
    background: color-mix(in srgb, var(--hidden) 9%, transparent);
    font-size: 0.92em;
  }
  /* All of it is for the Monitor alone, so no part is marked so again. */
  section :global(.prose div.for-monitor) {
    padding: 0;
    border: 0;
    background: none;
    color: var(--muted);
    line-height: 1.3;
  }
  section :global(.prose div.for-monitor::before) {
    display: none;
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 0.4em;
    margin-bottom: 0.35rem;
    color: var(--hidden);
  }
</style>
