<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import Users from '@lucide/svelte/icons/users';
  import Button from '../../kit/Button.svelte';
  import Empty from '../../kit/Empty.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import { showDialog } from '../../core/stage.svelte';
  import LegendCard from './LegendCard.svelte';
  import LegendDialog from './LegendDialog.svelte';

  const gone = $derived(campaign.legends.filter((legend) => !campaign.party.includes(legend)));
  const add = () => showDialog(LegendDialog);
</script>

<header class="row">
  <h2 class="eyebrow grow">The Legends</h2>
  <Button variant="quiet" size="small" icon={UserPlus} label="Add a Legend" onclick={add} />
</header>
<div class="legends">
  {#each campaign.party as legend (legend.id)}
    <LegendCard {legend} />
  {:else}
    <Empty icon={Users} title="Gather the party">
      <p>Add each player’s Legend, to keep their Stability and rewards.</p>
      <Button key="L" onclick={add}>Add a Legend</Button>
    </Empty>
  {/each}
  {#if gone.length}
    <details>
      <summary class="small muted">Retired and dead ({gone.length})</summary>
      {#each gone as legend (legend.id)}<LegendCard {legend} />{/each}
    </details>
  {/if}
</div>

<style>
  header {
    padding: 0.625rem 0.625rem 0.125rem 1rem;
  }
  .legends {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    padding: 0 0.625rem 0.75rem 1rem;
    overflow-y: auto;
  }
  summary {
    padding-top: 0.75rem;
    cursor: pointer;
  }
</style>
