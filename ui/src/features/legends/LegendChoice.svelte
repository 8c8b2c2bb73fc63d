<!-- @component Picks any of the party. A Legend who has left is offered only if already chosen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '../../kit/Choice.svelte';
  import { campaign } from '../../core/campaign.svelte';

  interface Props {
    label?: string;
    hint?: string;
    value: string[];
    onchoose?: () => void;
  }

  let { label = 'Legends', hint, value = $bindable(), onchoose }: Props = $props();
  const atFirst = untrack(() => value);
  const offered = $derived(
    campaign.legends.filter(
      (legend) => campaign.party.includes(legend) || [...atFirst, ...value].includes(legend.id),
    ),
  );
</script>

{#if offered.length}
  <Choice
    {label}
    field="legends"
    {hint}
    {onchoose}
    options={offered.map(({ id, name }) => ({ value: id, label: name }))}
    bind:value
  />
{:else if hint}
  <p class="small muted">{hint}</p>
{/if}
