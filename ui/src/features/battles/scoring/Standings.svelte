<!-- @component The standings of the day and of the campaign. Where they are the same, one is enough. -->
<script lang="ts">
  import type { BattleStandings } from '../../../generated/BattleStandings';
  import RankingTable from './RankingTable.svelte';

  let { standings }: { standings: BattleStandings } = $props();
  const hasDay = $derived(
    standings.day.armies.length > 0 && standings.day.battles < standings.campaign.battles,
  );
</script>

<div class="standings">
  {#if hasDay}<RankingTable title="The day" ranking={standings.day} />{/if}
  <RankingTable title={hasDay ? 'The campaign' : 'Standings'} ranking={standings.campaign} />
</div>

<style>
  .standings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24em, 100%), 1fr));
    align-items: start;
    gap: 1em 2.5em;
  }
</style>
