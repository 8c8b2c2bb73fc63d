<!-- @component What a roll showed, and why it means what it does. -->
<script lang="ts">
  import type { Entry } from '../../generated/Entry';
  import { outcomeIcons } from '../../kit/outcomes';

  let { entry }: { entry: Entry | undefined } = $props();
</script>

{#if entry?.roll}
  {const { total, outcome, why } = $derived(entry.roll)}
  {const Glyph = $derived(outcome && outcomeIcons[outcome])}
  <div class="result" style:--tone="var(--{outcome ?? 'accent'})">
    {#if total !== null}<b>{total}</b>{/if}
    <p class="grow">{why}</p>
    {#if Glyph}<Glyph />{/if}
  </div>
{/if}

<style>
  .result {
    display: flex;
    align-items: center;
    gap: 1rem;
    padding: 0.75rem 1.125rem 0.75rem 0.75rem;
    border: 1px solid var(--tone);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--tone) 10%, var(--card));
    color: var(--tone);
    font: 560 1.375rem/1.2 var(--display);
    animation: arrive 200ms ease-out;
  }
  b {
    min-width: 3.25rem;
    padding: 0.5rem;
    border-radius: 0.625rem;
    background: var(--tone);
    color: var(--card);
    font-size: 1.875rem;
    text-align: center;
  }
</style>
