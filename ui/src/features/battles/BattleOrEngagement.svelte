<!-- @component What a link to a battle opens: that battle, or an engagement's tables. -->
<script lang="ts">
  import Swords from '@lucide/svelte/icons/swords';
  import { asked } from '../../core/asked.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import Empty from '../../kit/Empty.svelte';
  import BattleScreen from './BattleScreen.svelte';
  import EngagementScreen from './EngagementScreen.svelte';
  import { unfinished } from './monitor-scoring';

  let { id }: { id: string } = $props();
  const battle = $derived(unfinished(id));
  const engagement = $derived(campaign.overview.engagements.find((it) => it.id === id));
  const past = asked('battles_fought', () => !battle && !engagement && {});
  const reports = $derived(
    engagement ? campaign.overview.battles.map((it) => it.report) : (past.current ?? []),
  );
  const report = $derived(battle?.report ?? reports.find((it) => it.id === id));
  const tables = $derived(reports.filter((it) => it.engagement?.id === id));
</script>

{#key id}
  {#if report}
    <BattleScreen {report} {battle} />
  {:else if engagement || tables.length}
    <EngagementScreen {engagement} {tables} />
  {:else if past.current}
    <Empty icon={Swords} title="This scene has no scored battle">
      <p>It was called off, undone, or never set up. The Battles tab sets one up.</p>
    </Empty>
  {/if}
{/key}
