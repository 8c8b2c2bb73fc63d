<script lang="ts">
  import { untrack } from 'svelte';
  import type { DraftNoteView } from '../../generated/DraftNoteView';
  import CommandDialog from '../../core/CommandDialog.svelte';
  import SecretBox from '../../core/SecretBox.svelte';
  import NoteEditor from './NoteEditor.svelte';

  let { draft, onclose }: { draft: DraftNoteView; onclose: () => void } = $props();
  const edited = $state(untrack(() => ({ ...draft })));
</script>

<CommandDialog
  title="Edit the draft"
  verb="Save"
  width={36}
  lengthy
  command={() => ({ do: 'draft_note', ...edited })}
  {onclose}
>
  <NoteEditor bind:text={edited.text} rows={9} />
  <SecretBox bind:visibility={edited.visibility} />
</CommandDialog>
