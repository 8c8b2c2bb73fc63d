<script lang="ts">
  import type { Entry } from '../../generated/Entry';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { showDialog } from '../../core/stage.svelte';
  import CorrectDialog from './CorrectDialog.svelte';
  import EditEntryDialog from './EditEntryDialog.svelte';
  import EntryView from './EntryView.svelte';
  import { moment } from '../../kit/times';

  let { entry, onclose }: { entry: Entry; onclose: () => void } = $props();
</script>

<Dialog
  title={entry.session ? `From game session ${entry.session}` : 'From the journal'}
  description={moment(entry.time)}
  width={36}
  {onclose}
>
  <EntryView {entry} />
  {#snippet footer()}
    {#if entry.handles}<Button data-autofocus onclick={() => showDialog(EditEntryDialog, { entry })}>
        Edit the text
      </Button>{/if}
    {#if entry.handles?.can_correct}<Button onclick={() => showDialog(CorrectDialog, { entry })}>
        Correct this
      </Button>{/if}
  {/snippet}
</Dialog>
