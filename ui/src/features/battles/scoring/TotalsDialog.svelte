<script lang="ts">
  import { untrack } from 'svelte';
  import type { BattleScoring } from '../../../generated/BattleScoring';
  import { Attempt } from '../../../kit/attempt.svelte';
  import Button from '../../../kit/Button.svelte';
  import Dialog from '../../../kit/Dialog.svelte';
  import type { Send } from './scorer';
  import TotalsFields from './TotalsFields.svelte';

  let { battle, send, onclose }: { battle: BattleScoring; send: Send; onclose: () => void } = $props();
  let totals = $state.raw(untrack(() => battle.totals ?? { a: 0, b: 0 }));
  const attempt = new Attempt();

  async function onsubmit() {
    if (await attempt.run(() => send({ do: 'enter_totals', battle: battle.report.id, totals }))) onclose();
  }
</script>

<Dialog title="Enter the totals" description="They take the place of the log." {attempt} {onclose} {onsubmit}>
  <TotalsFields bind:totals armies={battle.report.armies} />
  {#snippet footer()}<Button variant="primary" type="submit">Use these totals</Button>{/snippet}
</Dialog>
