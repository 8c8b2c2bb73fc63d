<script lang="ts">
  import { untrack } from 'svelte';
  import type { Entry } from '../../generated/Entry';
  import Field from '../../kit/Field.svelte';
  import CommandDialog from '../../core/CommandDialog.svelte';
  import EntryView from './EntryView.svelte';
  import NoteEditor from './NoteEditor.svelte';

  let { entry, onclose }: { entry: Entry; onclose: () => void } = $props();
  let text = $state(untrack(() => entry.handles?.text ?? ''));
  const titled = $derived(entry.kind === 'scene' || entry.kind === 'session_started');
</script>

<CommandDialog
  title="Edit the text"
  verb="Save"
  width={36}
  lengthy={entry.kind === 'note'}
  command={() => (text === entry.handles?.text ? undefined : { do: 'edit_entry', entry: entry.id, text })}
  {onclose}
>
  {#if entry.kind === 'note'}
    <NoteEditor bind:text rows={9} entry={entry.id} secret={entry.handles?.visibility === 'secret'} />
  {:else}
    {#if !titled}<EntryView {entry} />{/if}
    <Field label={titled ? 'Title' : 'In your words'}><input bind:value={text} /></Field>
  {/if}
</CommandDialog>
