<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Visibility } from '../../generated/Visibility';
  import CommandDialog from '../../core/CommandDialog.svelte';
  import { halfTyped } from '../../core/half-typed.svelte';
  import SecretBox from '../../core/SecretBox.svelte';
  import NoteEditor from '../story/NoteEditor.svelte';

  let { visibility, ...dialog }: { visibility: Visibility; onplayed: () => void; onclose: () => void } =
    $props();
  const typed = untrack(() => halfTyped('plan/note', { text: '', visibility }));

  onDestroy(() => typed.clear());
</script>

<CommandDialog
  title="Draft a note"
  description="Words to read aloud, or a letter. It goes into the journal when you put it into play."
  verb="Keep as a draft"
  width={36}
  lengthy
  command={() => ({ do: 'draft_note', ...typed.value })}
  {...dialog}
>
  <NoteEditor bind:text={typed.value.text} rows={9} secret={typed.value.visibility === 'secret'} />
  <SecretBox bind:visibility={typed.value.visibility} />
</CommandDialog>
