<script lang="ts">
  import type { Difficulty } from '../../generated/Difficulty';
  import { capitalised } from '../../kit/words';
  import { campaign } from '../../core/campaign.svelte';
  import { DIFFICULTIES, GUIDANCE } from './difficulties';

  /** An objective keeps the numbers that it was made with, while its difficulty is still `kept`. */
  let { value = $bindable(), kept }: { value: Difficulty; kept?: Difficulty } = $props();
  const name = $props.id();
  const table = $derived(campaign.overview.rules.difficulty);
</script>

<div role="group" aria-label="Difficulty">
  <div class="eyebrow" aria-hidden="true">Difficulty</div>
  <div class="options">
    {#each DIFFICULTIES as difficulty (difficulty)}
      {const { segments, die } = $derived(table[difficulty])}
      <label class={{ chosen: value === difficulty }} title={GUIDANCE[difficulty]}>
        <input class="visually-hidden" type="radio" {name} value={difficulty} bind:group={value} />
        <b>{capitalised(difficulty)}</b>
        <span class="pips" aria-hidden="true">
          {#each { length: Math.min(segments, 12) }, index (index)}<i></i>{/each}
        </span>
        <span class="muted">{segments} · d{die}</span>
      </label>
    {/each}
  </div>
  <p class="small muted">
    {GUIDANCE[value]}
    {value === kept
      ? 'It keeps the numbers that it was made with.'
      : `A failed Stability Test costs ${table[value].failure_loss}.`}
  </p>
</div>

<style>
  .eyebrow {
    padding: 0 0 0.3rem;
  }
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.25rem, 1fr));
    gap: 0.3rem;
    margin-bottom: 0.375rem;
  }
  label {
    position: relative;
    display: grid;
    justify-items: center;
    gap: 0.2rem;
    padding: 0.45rem 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    font-size: var(--small);
    cursor: pointer;
  }
  label:hover {
    border-color: var(--edge);
  }
  label.chosen {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    color: var(--accent);
  }
  label:has(:focus-visible) {
    outline: 0.125rem solid var(--accent);
    outline-offset: 0.125rem;
  }
  .pips {
    display: flex;
    gap: 0.125rem;
  }
  i {
    width: 0.28rem;
    height: 0.6rem;
    background: var(--edge);
    transform: skewX(-14deg);
  }
  .chosen i {
    background: var(--fill);
  }
</style>
