<script lang="ts">
  import type { MonitorBattle } from '../../generated/MonitorBattle';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Dialog from '../../kit/Dialog.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import TotalsFields from './TotalsFields.svelte';

  let { battle, onclose }: { battle: MonitorBattle; onclose: () => void } = $props();
  let totals = $derived(battle.plan.totals ?? { a: 0, b: 0 });
  const attempt = new Attempt();

  async function onsubmit() {
    if (await attempt.run(() => campaign.play({ do: 'enter_totals', battle: battle.report.id, totals })))
      onclose();
  }
</script>

<Dialog
  title="Enter the totals"
  description="They take the place of the log."
  refusal={attempt.refusal}
  {onclose}
  {onsubmit}
>
  <TotalsFields bind:totals armies={battle.report.armies} />
  {#snippet footer()}<Button variant="primary" type="submit">Use these totals</Button>{/snippet}
</Dialog>
