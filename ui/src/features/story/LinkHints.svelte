<!-- @component Says, before a note is added, which of its links will not read as they were meant. -->
<script lang="ts">
  import type { Entry } from '../../generated/Entry';
  import { call } from '../../core/backend';
  import { campaign } from '../../core/campaign.svelte';

  let { text, secret }: { text: string; secret: boolean } = $props();
  let told = $state.raw<Entry>();

  const links = $derived(text.match(/\[\[[^[\]\n]+]]/g)?.join(' '));
  const unknown = $derived(told?.note?.includes('[['));
  const hidden = $derived(
    told?.about.some(({ kind, id }) => {
      const visibility = kind === 'objective' && campaign.objective(id)?.visibility;
      return visibility === 'secret' || visibility === 'personal';
    }),
  );

  $effect(() => {
    if (!links) return void (told = undefined);
    call('preview', { command: { do: 'note', text: links } }).then(
      ([entry]) => (told = entry),
      // Adding the note gives the refusal in words.
      () => (told = undefined),
    );
  });
</script>

{#if links && unknown}
  <p class="small muted">A link here names no Legend, objective or battle, so its brackets will show.</p>
{/if}
{#if links && hidden && !secret}<p class="small muted">
    Players read “…” for a link to what is hidden from them.
  </p>{/if}
