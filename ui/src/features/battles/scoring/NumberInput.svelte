<!-- @component A number, with the mission's calculator behind a button if the field has one. -->
<script lang="ts">
  import CalculatorIcon from '@lucide/svelte/icons/calculator';
  import type { Calculator } from '../../../generated/battles/Calculator';
  import type { Field } from '../../../generated/battles/Field';
  import Button from '../../../kit/Button.svelte';
  import { onEnter } from '../../../kit/enter';
  import type { Value } from './facts';
  import { typedNumber } from './numbers';
  import TextBox from './TextBox.svelte';

  interface Props {
    label: string;
    value: Value;
    calculator?: Calculator;
    field: Field;
    path?: string;
    invalid?: boolean;
    onchange: (value: Value, typing?: boolean) => void;
  }

  let { label, value, calculator, field, path, invalid, onchange }: Props = $props();
  let counting = $state(false);
  let counts = $state<(number | null)[]>([]);
  const total = $derived(
    calculator?.terms.reduce((sum, term, at) => sum + term.value * (counts[at] ?? 0), 0) ?? 0,
  );

  function use() {
    counting = false;
    onchange(total);
  }
</script>

<div class="number">
  <!-- A phone's number pad has no minus sign. -->
  <TextBox
    {label}
    {value}
    {path}
    {invalid}
    {onchange}
    inputmode={(field.min ?? 0) < 0 ? 'text' : 'decimal'}
    read={(text) => typedNumber(text, field.kind === 'decimal' ? 'decimal' : 'whole')}
  />
  {#if calculator}
    <Button
      icon={CalculatorIcon}
      label="Add up {calculator.label}: {label}"
      aria-expanded={counting}
      onclick={() => (counting = !counting)}
    />
  {/if}
</div>
{#if calculator && counting}
  <div class="calculator small" role="group" aria-label={calculator.label}>
    {#each calculator.terms as term, at (at)}
      <label>
        <span class="grow">{term.label} <span class="muted" aria-hidden="true">× {term.value}</span></span>
        <input type="number" min="0" placeholder="0" bind:value={counts[at]} {@attach onEnter(use)} />
      </label>
    {/each}
    {#if calculator.note}<p class="muted">{calculator.note}</p>{/if}
    <Button size="small" variant="primary" onclick={use}>Use {total}</Button>
  </div>
{/if}

<style>
  .number,
  label {
    display: flex;
    align-items: center;
    gap: 0.375rem;
  }
  .calculator {
    display: grid;
    gap: 0.25rem;
    margin-top: 0.375rem;
    padding: 0.5rem;
    border-radius: var(--radius);
    background: var(--raised);
  }
  label input {
    width: 4rem;
    min-height: 1.75rem;
    padding-block: 0;
  }
</style>
