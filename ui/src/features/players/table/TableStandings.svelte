<!-- @component The standings on the table screen. The day's and the campaign's take turns, as do the pages of a long list. -->
<script lang="ts">
  import type { BattleStandings } from '../../../generated/BattleStandings';
  import RankingTable from '../../battles/scoring/RankingTable.svelte';
  import { rankings } from '../../battles/scoring/words';
  import Fitted from './Fitted.svelte';

  const TURN = 10_000;
  const ARMIES = 12;

  let { standings }: { standings: BattleStandings } = $props();

  let turn = $state(0);
  const pages = $derived(
    rankings(standings, 'Standings').flatMap(({ title, ranking }) =>
      Array.from({ length: Math.ceil(ranking.armies.length / ARMIES) }, (_, at) => ({
        title,
        ranking: { ...ranking, armies: ranking.armies.slice(at * ARMIES, (at + 1) * ARMIES) },
      })),
    ),
  );
  const page = $derived(pages[turn % pages.length]);

  $effect(() => {
    const turning = setInterval(() => turn++, TURN);
    return () => clearInterval(turning);
  });
</script>

<Fitted>
  <div class="standings">
    {#if page}<RankingTable {...page} />{/if}
  </div>
</Fitted>

<style>
  .standings {
    padding: 0.4em 0.6em;
    font-size: 0.9em;
    line-height: 1.25;
  }
</style>
