<!-- @component The armies' standings on a phone, once there are any. -->
<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import type { BattleStandings } from '../../../generated/BattleStandings';
  import Standings from '../../battles/scoring/Standings.svelte';
  import Fold from '../Fold.svelte';

  let { standings, open = false }: { standings: BattleStandings; open?: boolean } = $props();
</script>

{#if standings.campaign.armies.length}
  <div class="card">
    <Fold title="Standings" icon={Trophy} {open}>
      <div class="small"><Standings {standings} title="Army" /></div>
    </Fold>
  </div>
{/if}

<style>
  .card {
    padding-block: 0;
  }
  .small {
    margin-inline: -0.375rem;
  }
</style>
