<!-- @component A game session as one chat message, in the players' edition. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { untrack } from 'svelte';
  import { call } from '../../core/backend';
  import { halfTyped } from '../../core/half-typed.svelte';
  import { notify } from '../../core/stage.svelte';
  import { Attempt, messageOf } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import Field from '../../kit/Field.svelte';

  let { session, onclose }: { session: number; onclose: () => void } = $props();

  const attempt = new Attempt();
  const paragraph = untrack(() => halfTyped(`recap/${session}`, ''));
  let made = $state.raw<{ of: string; recap?: string; refusal?: string }>();

  $effect(() => {
    const of = paragraph.value;
    void call('recap', { session, paragraph: of })
      .then(
        (recap) => ({ recap }),
        (error) => ({ refusal: messageOf(error) }),
      )
      .then((answer) => of === paragraph.value && (made = { of, ...answer }));
  });

  async function copy() {
    // WebKit lets a page copy only at once after a click, so what is on show is used if it is current.
    const current = made?.of === paragraph.value && made.recap;
    await navigator.clipboard.writeText(
      current || (await call('recap', { session, paragraph: paragraph.value })),
    );
    onclose();
    notify('The recap is copied.');
  }
</script>

<Dialog
  title="The recap of game session {session}"
  description="The players’ edition, short enough for one chat message."
  width={38}
  {attempt}
  refusal={made?.refusal}
  onsubmit={() => attempt.run(copy)}
  {onclose}
>
  <Field label="Your paragraph (optional)" field="paragraph">
    <textarea bind:value={paragraph.value} rows="3" dir="auto"></textarea>
  </Field>
  <section class="card" aria-label="The message">{made?.recap}</section>
  {#snippet footer()}
    {#if made?.recap}<span class="grow small muted">
        {made.recap.length.toLocaleString('en')} characters
      </span>{/if}
    <Button type="submit" variant="primary" icon={Copy}>Copy the recap</Button>
  {/snippet}
</Dialog>

<style>
  section {
    min-height: 8rem;
    background: var(--ground);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    unicode-bidi: plaintext;
  }
</style>
