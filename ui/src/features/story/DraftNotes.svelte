<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import Button from '../../kit/Button.svelte';
  import { counted } from '../../kit/words';
  import { campaign, send } from '../../core/campaign.svelte';
  import { showDialog } from '../../core/stage.svelte';
  import DraftNoteDialog from './DraftNoteDialog.svelte';

  const drafts = $derived(campaign.overview.draft_notes);
</script>

{#if drafts.length}
  <details>
    <summary class="small muted">{counted(drafts.length, 'drafted note')}</summary>
    <ul class="plain-list">
      {#each drafts as draft (draft.id)}
        <li>
          <span class="grow ellipsis small" title={draft.text}>{draft.text}</span>
          <Button
            variant="quiet"
            size="small"
            icon={Pencil}
            label="Edit the draft"
            onclick={() => showDialog(DraftNoteDialog, { draft })}
          />
          <Button
            variant="quiet"
            size="small"
            icon={Trash2}
            label="Discard the draft"
            onclick={() => send({ do: 'discard_draft', draft: draft.id })}
          />
          <Button
            size="small"
            icon={Play}
            label="Put the note into play"
            onclick={() => send({ do: 'put_into_play', draft: draft.id })}
          />
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  summary {
    cursor: pointer;
  }
  ul {
    max-height: 10rem;
    overflow-y: auto;
  }
  li {
    display: flex;
    align-items: center;
    padding-top: 0.25rem;
  }
</style>
