<!-- @component An entry with what the Monitor can do to it: edit, hide or reveal, and correct. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Entry } from '../../generated/Entry';
  import type { Icon } from '../../kit/icon';
  import { send } from '../../core/campaign.svelte';
  import { showDialog } from '../../core/stage.svelte';
  import CorrectDialog from './CorrectDialog.svelte';
  import EditEntryDialog from './EditEntryDialog.svelte';
  import EntryView from './EntryView.svelte';

  let { entry }: { entry: Entry } = $props();
  const hidden = $derived(entry.handles?.visibility === 'secret');
  /** Icons are most of an entry's cost, and these are unseen until the pointer or the focus comes. */
  let reached = $state(false);
  const reach = () => (reached = true);
</script>

{#snippet tool(label: string, Glyph: Icon, onclick: () => void)}
  <button type="button" aria-label={label} title={label} {onclick} onfocus={reach}>
    {#if reached}<Glyph />{/if}
  </button>
{/snippet}

<div role="presentation" onpointerenter={reach}>
  <EntryView {entry}>
    {#if entry.handles}
      <div class="tools">
        {@render tool('Edit the text', Pencil, () => showDialog(EditEntryDialog, { entry }))}
        {#if entry.handles.can_hide}
          {@render tool(
            hidden ? 'Reveal to the players' : 'Hide from the players',
            hidden ? Eye : EyeOff,
            () => send({ do: 'edit_entry', entry: entry.id, visibility: hidden ? 'public' : 'secret' }),
          )}
        {/if}
        {#if entry.handles.can_correct}
          {@render tool('Correct this', Eraser, () => showDialog(CorrectDialog, { entry }))}
        {/if}
      </div>
    {/if}
  </EntryView>
</div>

<style>
  .tools {
    display: flex;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  button {
    display: grid;
    place-items: center;
    width: 1.875rem;
    height: 1.875rem;
    border-radius: var(--radius);
    font-size: 1rem;
  }
  button:hover {
    background: var(--raised);
    color: var(--text);
  }
</style>
