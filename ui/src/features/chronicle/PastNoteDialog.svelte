<script lang="ts">
  import { untrack } from 'svelte';
  import CommandDialog from '../../core/CommandDialog.svelte';
  import SecretBox from '../../core/SecretBox.svelte';
  import type { Visibility } from '../../generated/Visibility';
  import NoteEditor from '../story/NoteEditor.svelte';

  let { session, secret, onclose }: { session: number; secret: boolean; onclose: () => void } = $props();
  let text = $state('');
  let visibility = $state<Visibility>(untrack(() => secret) ? 'secret' : 'public');
</script>

<CommandDialog
  title="Add a note to game session {session}"
  verb="Add"
  width={38}
  lengthy
  command={() => ({ do: 'add_past_note', session, text, visibility })}
  {onclose}
>
  <NoteEditor bind:text rows={9} secret={visibility === 'secret'} />
  <SecretBox bind:visibility />
</CommandDialog>
