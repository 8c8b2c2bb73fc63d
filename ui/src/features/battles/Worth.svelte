<!-- @component Says at once if a set-up is illegal, and what a legal one is worth. -->
<script lang="ts">
  import type { Line } from '../../generated/battles/Line';
  import type { Mission } from '../../generated/battles/Mission';
  import { messageOf } from '../../kit/attempt.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { call } from '../../core/backend';
  import type { Facts } from './scoring/facts';

  let { mission, setup }: { mission: Mission; setup: Facts } = $props();
  let lines = $state.raw<Line[]>([]);
  let refusal = $state<string>();

  $effect(() => {
    call('set_up_worth', { mission, setup }).then(
      (answer) => ([lines, refusal] = [answer, undefined]),
      (error) => ([lines, refusal] = [[], messageOf(error)]),
    );
  });
</script>

<Refusal message={refusal} />
{#if mission.worth && lines.length}
  <p role="status">
    <b>{mission.worth.label} {lines.reduce((sum, { vp }) => sum + vp, 0)} VP</b>
    <span class="muted">({lines.map(({ vp }) => vp).join(' + ')})</span>
  </p>
{/if}
