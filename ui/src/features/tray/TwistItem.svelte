<script lang="ts">
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import type { MonitorObjective } from '../../generated/MonitorObjective';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import { Remembered } from '../../core/preferences.svelte';
  import TrayItem from '../../core/TrayItem.svelte';
  import { untrack } from 'svelte';
  import { tellTwist, typedTwist } from '../objectives/half-typed';

  let { objective }: { objective: MonitorObjective } = $props();
  /** A twist is optional, so passing over one is no part of the campaign. Its menu still offers it. */
  const skipped = $derived(new Remembered(`twist-skipped/${campaign.id}/${objective.id}`, false));
  const twist = untrack(() => typedTwist(objective.id));
  const attempt = new Attempt();
</script>

{#if objective.can.twist && !skipped.value}
  <TrayItem
    icon={Shuffle}
    tone={objective.can.twist}
    title="A {objective.can.twist === 'crit' ? 'helpful' : 'harmful'} twist"
    detail={objective.title}
    hidden={objective.visibility !== 'public'}
    {attempt}
    onsubmit={() => attempt.run(() => tellTwist(objective.id))}
  >
    <input bind:value={twist.value} data-field="text" aria-label="Twist" placeholder="What else happens?" />
    <Button type="submit" size="small">Tell it</Button>
    <Button variant="quiet" size="small" onclick={() => (skipped.value = true)}>Skip</Button>
  </TrayItem>
{/if}
