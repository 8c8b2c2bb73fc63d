<!-- @component After a failed Progress Test: Double Down under a new name, or Give Up. -->
<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import type { MonitorObjective } from '../../generated/MonitorObjective';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import { capitalised } from '../../kit/words';
  import { campaign, playWithUndo } from '../../core/campaign.svelte';
  import TrayItem from '../../core/TrayItem.svelte';
  import { untrack } from 'svelte';
  import { whoSays } from '../players/acting/choices';
  import { doubleDown, typedName } from '../objectives/half-typed';

  let { objective }: { objective: MonitorObjective } = $props();
  const { id, title, can } = $derived(objective);
  const name = untrack(() => typedName(id));
  const said = $derived(campaign.overview.choices.filter((it) => it.objective === id));
  const attempt = new Attempt();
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
  onsubmit={() => attempt.run(() => doubleDown(id, title))}
>
  {#if said.length}<b class="small">{whoSays(said, campaign.legends)}</b>{/if}
  {#if can.double_down}
    <input bind:value={name.value} data-field="title" aria-label="New name" placeholder="Its new name" />
    <Button type="submit" variant="primary" size="small">Double Down</Button>
  {/if}
  <Button
    variant="danger"
    size="small"
    onclick={() =>
      attempt.run(() => playWithUndo({ do: 'give_up', objective: id }, `“${title}” is given up.`))}
  >
    Give Up
  </Button>
</TrayItem>
