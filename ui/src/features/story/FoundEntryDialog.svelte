<script lang="ts">
  import type { Entry } from '../../generated/Entry';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { showDialog } from '../../core/stage.svelte';
  import CorrectDialog from './CorrectDialog.svelte';
  import EditEntryDialog from './EditEntryDialog.svelte';
  import EntryView from './EntryView.svelte';
  import { moment } from '../../kit/times';
  import type { Action } from '../../core/feature';
  import { Attempt } from '../../kit/attempt.svelte';
  import { hidingActions } from './hiding';
  import { isCorrectable } from './correcting';

  let { entry, onclose }: { entry: Entry; onclose: () => void } = $props();
  const attempt = new Attempt();

  const hideOrReveal = ({ run }: Action) =>
    attempt.run(async () => {
      await run();
      onclose();
    });
</script>

<Dialog
  title={entry.session === null ? 'From the journal' : `From game session ${entry.session}`}
  description={'past_sessions' in entry.facts ? undefined : moment(entry.time)}
  width={36}
  {attempt}
  {onclose}
>
  <EntryView {entry} />
  {#snippet footer()}
    {#each hidingActions(entry) as action (action.id)}
      <Button icon={action.icon} onclick={() => hideOrReveal(action)}>{action.label}</Button>
    {/each}
    {#if entry.handles}<Button data-autofocus onclick={() => showDialog(EditEntryDialog, { entry })}>
        Edit the text
      </Button>{/if}
    {#if isCorrectable(entry)}<Button onclick={() => showDialog(CorrectDialog, { entry })}>
        Correct this
      </Button>{/if}
  {/snippet}
</Dialog>
