<!-- @component After a failed Progress Test: Double Down under a new name, or Give Up. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import type { MonitorObjective } from '../../generated/MonitorObjective';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import { capitalised } from '../../kit/words';
  import { campaign } from '../../core/campaign.svelte';
  import TrayItem from '../../core/TrayItem.svelte';

  let { objective }: { objective: MonitorObjective } = $props();
  const { id, title, can } = $derived(objective);
  let renamed = $state('');
  const attempt = new Attempt();

  const doubleDown = () =>
    attempt.run(() => campaign.play({ do: 'double_down', objective: id, title: renamed.trim() || title }));
</script>

<TrayItem
  icon={Flame}
  tone="failure"
  {title}
  hidden={objective.visibility !== 'public'}
  detail={can.double_down
    ? `Double Down and it becomes ${capitalised(can.double_down)}, or Give Up and it fails.`
    : 'There is no harder step to Double Down to.'}
  {attempt}
  onsubmit={doubleDown}
>
  {#if can.double_down}
    <input bind:value={renamed} aria-label="New name" placeholder="Its new name" />
    <Button type="submit" variant="primary" size="small">Double Down</Button>
  {/if}
  <Button
    variant="danger"
    size="small"
    onclick={() => attempt.run(() => campaign.play({ do: 'give_up', objective: id }))}
  >
    Give Up
  </Button>
</TrayItem>
