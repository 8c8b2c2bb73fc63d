<!-- @component Picks any of the party. A Legend who has left is offered only if already chosen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '../../kit/Choice.svelte';
  import { campaign } from '../../core/campaign.svelte';

  let {
    label = 'Legends',
    hint,
    value = $bindable(),
  }: { label?: string; hint?: string; value: string[] } = $props();
  const offered = untrack(() =>
    campaign.legends.filter((legend) => campaign.party.includes(legend) || value.includes(legend.id)),
  );
</script>

{#if offered.length}
  <Choice {label} {hint} options={offered.map(({ id, name }) => ({ value: id, label: name }))} bind:value />
{/if}
