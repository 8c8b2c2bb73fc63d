<script lang="ts">
  import type { Entry } from '../../generated/Entry';
  import { messageOf } from '../../kit/attempt.svelte';
  import Field from '../../kit/Field.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { call } from '../../core/backend';
  import CommandDialog from '../../core/CommandDialog.svelte';
  import EntryView from './EntryView.svelte';

  let { entry, onclose }: { entry: Entry; onclose: () => void } = $props();
  let reason = $state('');
  const preview = $derived(call('preview', { command: { do: 'correct', entry: entry.id } }));
</script>

<CommandDialog
  title="Correct this"
  description="The opposite change is added at the end. All the play since then stands."
  verb="Correct it"
  width={36}
  command={() => ({ do: 'correct', entry: entry.id, reason })}
  {onclose}
>
  <section>
    <h3 class="eyebrow">The mistake</h3>
    <EntryView {entry} />
  </section>
  <section>
    <h3 class="eyebrow">What will happen</h3>
    {#await preview then entries}
      {#each entries as told (told.id)}<EntryView entry={{ ...told, corrects: null }} />{/each}
    {:catch error}
      <Refusal message={messageOf(error)} />
    {/await}
  </section>
  <Field label="Reason"><input bind:value={reason} placeholder="Optional" /></Field>
</CommandDialog>
