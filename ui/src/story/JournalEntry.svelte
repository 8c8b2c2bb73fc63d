<!-- @component An entry with what the Monitor can do to it: edit, hide or reveal, and correct. -->
<script lang="ts">
  import Eraser from '@lucide/svelte/icons/eraser';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Entry } from '../generated/Entry';
  import Button from '../kit/Button.svelte';
  import { send } from '../monitor/campaign.svelte';
  import { showDialog } from '../monitor/stage.svelte';
  import CorrectDialog from './CorrectDialog.svelte';
  import EditEntryDialog from './EditEntryDialog.svelte';
  import EntryView from './EntryView.svelte';

  let { entry }: { entry: Entry } = $props();
  const hidden = $derived(entry.handles?.visibility === 'secret');
</script>

<EntryView {entry}>
  {#if entry.handles}
    <div class="tools">
      <Button
        variant="quiet"
        size="small"
        icon={Pencil}
        label="Edit the text"
        onclick={() => showDialog(EditEntryDialog, { entry })}
      />
      {#if entry.handles.can_hide}
        <Button
          variant="quiet"
          size="small"
          icon={hidden ? Eye : EyeOff}
          label={hidden ? 'Reveal to the players' : 'Hide from the players'}
          onclick={() =>
            send({ do: 'edit_entry', entry: entry.id, visibility: hidden ? 'public' : 'secret' })}
        />
      {/if}
      {#if entry.handles.can_correct}
        <Button
          variant="quiet"
          size="small"
          icon={Eraser}
          label="Correct this"
          onclick={() => showDialog(CorrectDialog, { entry })}
        />
      {/if}
    </div>
  {/if}
</EntryView>

<style>
  .tools {
    display: flex;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
</style>
