<!-- @component Keeps a half-fought battle in sight above the board. -->
<script lang="ts">
  import { campaign } from '../../core/campaign.svelte';
  import BattleCard from './BattleCard.svelte';
</script>

{#each campaign.overview.battles.filter(({ plan }) => !plan.draft) as { report } (report.id)}<BattleCard
    battle={report}
  />{/each}
