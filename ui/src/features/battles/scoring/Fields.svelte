<!-- @component A list of fields: those that stand alone, and then each army's. -->
<script lang="ts">
  import type { Calculator } from '../../../generated/battles/Calculator';
  import type { Field } from '../../../generated/battles/Field';
  import type { Side } from '../../../generated/battles/Side';
  import { valueOf, withValue, type Facts } from './facts';
  import FieldInput from './FieldInput.svelte';
  import { SIDES } from './words';

  interface Props {
    fields: Field[];
    facts: Facts;
    armies: Record<Side, string>;
    calculators?: Calculator[];
    /** The command's name for `facts`. */
    path: string;
  }

  let { fields, facts = $bindable(), armies, calculators, path }: Props = $props();
</script>

{#snippet list(side: Side | null)}
  {#each fields.filter((field) => field.per_side === !!side) as field (field.name)}
    <FieldInput
      {field}
      {armies}
      {calculators}
      path={[path, side, field.name].filter(Boolean).join('.')}
      value={valueOf(facts, side, field.name)}
      onchange={(value) => (facts = withValue(facts, side, field.name, value))}
    />
  {/each}
{/snippet}

{@render list(null)}
{#if fields.some((field) => field.per_side)}
  <div class="columns">
    {#each SIDES as side (side)}
      <div class="stack" role="group" aria-label={armies[side]}>
        <b>{armies[side]}</b>{@render list(side)}
      </div>
    {/each}
  </div>
{/if}
