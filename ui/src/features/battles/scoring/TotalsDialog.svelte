<script lang="ts">
  import { untrack } from 'svelte';
  import type { BattleScoring } from '../../../generated/BattleScoring';
  import { Attempt } from '../../../kit/attempt.svelte';
  import Button from '../../../kit/Button.svelte';
  import Dialog from '../../../kit/Dialog.svelte';
  import type { Send } from './scorer';
  import TotalsFields from './TotalsFields.svelte';

  let { battle, send, onclose }: { battle: BattleScoring; send: Send; onclose: () => void } = $props();
  let start = $state.raw(untrack(() => battle.totals));
  let totals = $derived(start ?? { a: 0, b: 0 });
  const attempt = new Attempt();

  $effect(() => {
    if (attempt.busy || !battle.totals || JSON.stringify(battle.totals) === JSON.stringify(start)) return;
    start = battle.totals;
    attempt.refusal = 'Someone else has just entered totals. These are theirs.';
  });

  async function onsubmit() {
    if (await attempt.run(() => send({ do: 'enter_totals', battle: battle.report.id, totals }))) onclose();
  }
</script>

<Dialog title="Enter the totals" description="They take the place of the log." {attempt} {onclose} {onsubmit}>
  {#key start}<TotalsFields bind:totals armies={battle.report.armies} />{/key}
  {#snippet footer()}<Button variant="primary" type="submit">Use these totals</Button>{/snippet}
</Dialog>
