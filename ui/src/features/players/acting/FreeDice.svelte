<!-- @component Dice for all to see, rolled by the app or entered from real ones. -->
<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { Attempt } from '../../../kit/attempt.svelte';
  import Button from '../../../kit/Button.svelte';
  import Field from '../../../kit/Field.svelte';
  import Refusal from '../../../kit/Refusal.svelte';
  import Fold from '../Fold.svelte';
  import type { Outbox } from './outbox.svelte';
  import { typedNumber } from './typed';

  const USUAL = ['d4', 'd6', 'd8', 'd10', 'd20', 'd100'];

  let { outbox }: { outbox: Outbox } = $props();

  const attempt = new Attempt();
  let dice = $state('d100');
  let total = $state('');
  let reason = $state('');

  function roll(event: Event) {
    event.preventDefault();
    void attempt.run(async () => {
      const shown = typedNumber(total, 'total', /^1?d(100|%)$/i.test(dice.trim()) ? 100 : undefined);
      await outbox.roll({ kind: 'roll', dice, total: shown, reason }, `your roll of ${dice}`);
      total = reason = '';
    });
  }
</script>

<div class="card folded">
  <Fold title="Roll dice" icon={Dices}>
    <form class="stack" aria-label="Roll dice" autocomplete="off" onsubmit={roll} {@attach attempt.marks}>
      <div class="usual">
        {#each USUAL as die (die)}
          <Button aria-pressed={dice === die} onclick={() => (dice = die)}>{die}</Button>
        {/each}
      </div>
      <div class="pair">
        <Field label="Dice" field="dice">
          <input bind:value={dice} autocapitalize="off" spellcheck="false" required />
        </Field>
        <Field label="Real dice showed" field="total">
          <input bind:value={total} inputmode="numeric" placeholder="Optional" />
        </Field>
      </div>
      <Field label="What for (optional)" field="reason"><input bind:value={reason} dir="auto" /></Field>
      <Refusal message={attempt.refusal} />
      <Button type="submit" size="large" variant="primary" icon={Dices}>
        {total.trim() ? 'Enter it' : 'Roll'} for all to see
      </Button>
    </form>
  </Fold>
</div>

<style>
  .folded {
    padding-block: 0;
  }
  .usual,
  .pair {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.375rem;
  }
  .usual :global(.button) {
    min-height: 2.75rem;
    padding-inline: 0;
  }
</style>
