<script lang="ts">
  import type { Side } from '../../generated/battles/Side';
  import type { Winner } from '../../generated/battles/Winner';
  import type { Totals } from '../../generated/Totals';
  import Choice from '../../kit/Choice.svelte';
  import Field from '../../kit/Field.svelte';
  import { SIDES } from './words';

  let { totals = $bindable(), armies }: { totals: Totals; armies: Record<Side, string> } = $props();
  const winners = $derived([
    { value: '', label: 'Most VP' },
    ...SIDES.map((side) => ({ value: side, label: armies[side] })),
    { value: 'draw', label: 'A draw' },
  ]);
</script>

<div class="columns">
  {#each SIDES as side (side)}
    <Field label="VP for {armies[side]}">
      <input
        type="number"
        placeholder="0"
        bind:value={() => totals[side] || null, (vp) => (totals = { ...totals, [side]: vp ?? 0 })}
      />
    </Field>
  {/each}
</div>
<Choice
  label="Winner"
  options={winners}
  value={totals.winner ?? ''}
  onchange={(winner) => (totals = { a: totals.a, b: totals.b, winner: (winner as Winner) || undefined })}
/>
{#if totals.winner && totals.winner !== 'draw'}
  <label class="row">
    <input
      type="checkbox"
      bind:checked={() => !!totals.outright, (outright) => (totals = { ...totals, outright })}
    />
    Won outright, which is decisive in a mission without VP
  </label>
{/if}
