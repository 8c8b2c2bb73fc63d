<script lang="ts">
  import type { Entry } from '../../generated/Entry';
  import { messageOf } from '../../kit/attempt.svelte';
  import Field from '../../kit/Field.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { call } from '../../core/backend';
  import CommandDialog from '../../core/CommandDialog.svelte';
  import EntryView from './EntryView.svelte';
  import { signed } from '../../kit/words';
  import { isSigned, typedNumber, typedRoll } from '../dice/typed';
  import { numbersOf } from './correcting';

  const NUMBERS = { by: 'Right change', target: 'Right target', roll: 'Right roll', loss: 'Right loss' };

  let { entry, onclose }: { entry: Entry; onclose: () => void } = $props();
  let reason = $state('');
  const typed = $state({ by: '', target: '', roll: '', loss: '' });
  const was = $derived(entry.handles?.numbers);
  const names = $derived(numbersOf(entry));

  /** A change typed without a sign goes the way that the wrong one went. */
  function rightChange() {
    const by = typedNumber(typed.by, 'by');
    return by && !isSigned(typed.by) && (was?.by ?? 0) < 0 ? -by : by;
  }

  function command() {
    return {
      do: 'correct',
      entry: entry.id,
      by: rightChange(),
      target: typedNumber(typed.target, 'target'),
      // No die shows nothing, so zeros are a d100's or a d10's highest face.
      roll: typedRoll(typed.roll, typed.roll.trim().length > 1 ? 100 : 10),
      loss: typedNumber(typed.loss, 'loss'),
    } as const;
  }

  let preview = $state.raw<Entry[] | string>([]);
  $effect(() => {
    if (!entry.handles?.can_correct && names.every((name) => !typed[name].trim())) return void (preview = []);
    let outdated = false;
    (async () => call('preview', { command: command() }))()
      .catch(messageOf)
      .then((answer) => outdated || (preview = answer));
    return () => (outdated = true);
  });
</script>

<CommandDialog
  title="Correct this"
  description="The opposite change is added at the end. All the play since then stands."
  verb="Correct it"
  width={36}
  command={() => ({ ...command(), reason })}
  {onclose}
>
  <section>
    <h3 class="eyebrow">The mistake</h3>
    <EntryView {entry} />
  </section>
  {#if names.length}
    <div>
      <div class="columns">
        {#each names as name (name)}
          {const wrong = $derived(was?.[name] ?? 0)}
          <Field label={NUMBERS[name]} field={name}>
            <input
              bind:value={typed[name]}
              inputmode="numeric"
              placeholder="It was {name === 'by' ? signed(wrong) : wrong}"
            />
          </Field>
        {/each}
      </div>
      {#if entry.handles?.can_correct}<p class="small muted">
          With no number, the mistake is only taken back.
        </p>{/if}
    </div>
  {/if}
  <Field label="Reason" field="reason"><input bind:value={reason} placeholder="Optional" /></Field>
  <section>
    <h3 class="eyebrow">What will happen</h3>
    {#if typeof preview === 'string'}
      <Refusal message={preview} />
    {:else}
      {#each preview as told (told.id)}<EntryView entry={{ ...told, corrects: null }} />{:else}<p
          class="muted"
        >
          Type the right number to see.
        </p>{/each}
    {/if}
  </section>
</CommandDialog>

<style>
  p {
    margin-top: 0.3rem;
  }
</style>
