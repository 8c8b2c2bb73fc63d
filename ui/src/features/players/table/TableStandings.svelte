<!-- @component The standings on the table screen. The day's and the campaign's take turns, as do the pages of a long list. -->
<script lang="ts">
  import type { BattleStandings } from '../../../generated/BattleStandings';
  import RankingTable from '../../battles/scoring/RankingTable.svelte';
  import { rankings } from '../../battles/scoring/words';
  import Fitted from './Fitted.svelte';

  const TURN = 10_000;
  const ARMIES = 12;

  /** With `wide` it has half the screen or more, and can use larger type. */
  let { standings, wide = false }: { standings: BattleStandings; wide?: boolean } = $props();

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
  <div class="standings" style:font-size="{wide && (page?.ranking.armies.length ?? 0) <= 8 ? 1.2 : 0.9}em">
    {#if page}<RankingTable {...page} />{/if}
  </div>
</Fitted>

<style>
  .standings {
    padding: 0.4em 0.6em;

    line-height: 1.25;
  }
</style>
