<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import Empty from '../../kit/Empty.svelte';
  import Ranks from './battle/Ranks.svelte';
  import type { PlayersView } from './following.svelte';
  import LegendCard from './LegendCard.svelte';
  import { inParty } from './reading';

  let { view }: { view: PlayersView } = $props();

  const others = $derived(view.legends.filter(({ id }) => id !== view.table.you));
  const groups = $derived([
    { name: 'Your Legend', legends: view.legends.filter(({ id }) => id === view.table.you) },
    { name: 'The party', legends: others.filter(inParty) },
    { name: 'Remembered', legends: others.filter((legend) => !inParty(legend)) },
  ]);
</script>

{#each groups.filter((group) => group.legends.length) as { name, legends } (name)}
  <h2 class="eyebrow">{name}</h2>
  {#each legends as legend (legend.id)}
    <LegendCard {legend} owed={view.owed} />
  {/each}
{:else}
  <Empty icon={Users} title="No Legends yet"><p>Tell the Monitor who you are playing.</p></Empty>
{/each}
<Ranks standings={view.table.standings} />
