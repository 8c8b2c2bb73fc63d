<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import UserLock from '@lucide/svelte/icons/user-lock';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Choice from '../../kit/Choice.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import { picturesArrived } from '../../core/pictures';
  import DraftNotes from './DraftNotes.svelte';
  import NoteEditor from './NoteEditor.svelte';
  import { UnsentNote } from './unsent-note.svelte';

  const note = new UnsentNote();
  const { text, readers } = $derived(note);
  const secret = $derived(note.secret && !readers);
  const attempt = new Attempt();

  function write(how: 'note' | 'draft_note') {
    void attempt.run(async () => {
      await picturesArrived();
      const written = text;
      await campaign.play(
        readers
          ? {
              do: 'note',
              text,
              visibility: 'personal',
              legends: readers.filter((id) => campaign.party.some((it) => it.id === id)),
            }
          : { do: how, text, visibility: secret ? 'secret' : 'public' },
      );
      note.sent(written);
    });
  }
</script>

<div class={['note-box', { secret: secret || readers }]} {@attach attempt.marks}>
  <DraftNotes />
  <NoteEditor
    bind:text={note.text}
    rows={Math.min(9, Math.max(2, text.split('\n').length, Math.ceil(text.length / 36)))}
    {secret}
    onenter={() => write('note')}
  />
  {#if note.readers}
    <Choice
      label="Read only by"
      field="legends"
      options={campaign.party.map(({ id, name }) => ({ value: id, label: name }))}
      bind:value={note.readers}
    />
  {/if}
  <Refusal message={attempt.refusal} />
  <div class="row">
    <Button
      variant="quiet"
      size="small"
      class="who"
      icon={readers ? UserLock : secret ? EyeOff : Eye}
      title="Who reads this note"
      onclick={() => ([note.secret, note.readers] = [!secret, undefined])}
    >
      {readers ? 'Personal' : secret ? 'Secret' : 'Public'}
    </Button>
    {#if !readers && campaign.party.length}
      <Button
        variant="quiet"
        size="small"
        icon={UserLock}
        label="For chosen Legends only"
        onclick={() => (note.readers = [])}
      />
    {/if}
    <span class="grow"></span>
    <Button
      variant="quiet"
      size="small"
      title="Keep it out of the journal for now"
      disabled={!text || !!readers}
      onclick={() => write('draft_note')}
    >
      Draft
    </Button>
    <Button variant={text ? 'primary' : 'plain'} size="small" disabled={!text} onclick={() => write('note')}>
      Add note
    </Button>
  </div>
</div>

<style>
  .note-box {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.75rem 1rem;
    border-top: 1px solid var(--line);
  }
  .row {
    gap: 0.25rem;
  }

  .secret {
    --edge: var(--hidden);
  }
  .secret .row :global(.who) {
    color: var(--hidden);
  }
</style>
