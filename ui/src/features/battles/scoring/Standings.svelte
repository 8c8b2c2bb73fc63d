<!-- @component The standings of the day and of the campaign. -->
<script lang="ts">
  import type { BattleStandings } from '../../../generated/BattleStandings';
  import RankingTable from './RankingTable.svelte';
  import { rankings } from './words';

  /** `title` heads them where there is only one table. */
  let { standings, title = 'Standings' }: { standings: BattleStandings; title?: string } = $props();
</script>

<div class="standings">
  {#each rankings(standings, title) as table (table.title)}<RankingTable {...table} />{/each}
</div>

<style>
  .standings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24em, 100%), 1fr));
    align-items: start;
    gap: 1em 2.5em;
  }
  .standings > :global(table) {
    max-width: 40em;
  }
</style>
