<!-- @component Writes a signed note, or edits one of the player's own. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Entry } from '../../../generated/Entry';
  import { Attempt } from '../../../kit/attempt.svelte';
  import Button from '../../../kit/Button.svelte';
  import Choice from '../../../kit/Choice.svelte';
  import Refusal from '../../../kit/Refusal.svelte';
  import { Kept } from '../kept.svelte';
  import type { Outbox } from './outbox.svelte';

  let { outbox, entry, ondone }: { outbox: Outbox; entry?: Entry; ondone: () => void } = $props();

  const attempt = new Attempt();
  const old = untrack(() => entry && { text: entry.by?.text ?? '', personal: entry.personal });
  const draft = old ? undefined : new Kept('note', { text: '', personal: false });
  let text = $state(old?.text ?? draft?.value.text ?? '');
  let personal = $state(old?.personal ?? !!draft?.value.personal);

  $effect(() => {
    // One that is on its way is kept by the outbox, and must not come back to be sent twice.
    if (draft) draft.value = { text: attempt.busy ? '' : text, personal };
  });

  function write(event: Event) {
    event.preventDefault();
    void attempt.run(async () => {
      const written = text;
      // The Monitor may have narrowed it meanwhile, which an untouched choice must not undo.
      const changed = personal === old?.personal ? undefined : personal;
      if (entry)
        await outbox.send(
          { kind: 'edit_note', entry: entry.id, text, personal: changed },
          'the edit to your note',
        );
      else await outbox.send({ kind: 'note', text, personal }, 'your note');
      if (text.startsWith(written)) text = text.slice(written.length);
      ondone();
    });
  }
</script>

<form
  class="stack"
  aria-label={entry ? 'Edit your note' : 'Write a note'}
  onsubmit={write}
  {@attach attempt.marks}
>
  <textarea
    bind:value={text}
    data-field="text"
    aria-label="Your note"
    placeholder="[[A name]] links to it."
    dir="auto"
    rows="4"
    required></textarea>
  <Choice
    label="Read by"
    bind:value={personal}
    options={[
      { value: false, label: 'Everyone' },
      { value: true, label: 'Me and the Monitor' },
    ]}
  />
  <Refusal message={attempt.refusal} />
  <div class="buttons">
    {#if entry}<Button size="large" onclick={ondone}>Cancel</Button>{/if}
    <Button type="submit" size="large" variant="primary">{entry ? 'Save' : 'Add the note'}</Button>
  </div>
</form>

<style>
  .buttons {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.5rem;
  }
</style>
