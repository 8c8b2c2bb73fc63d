<!-- @component Says in words what typed dice will do. If that is unclear it asks, and rewrites them as chosen. -->
<script lang="ts">
  import type { DiceMeaning } from '../../generated/DiceMeaning';
  import Button from '../../kit/Button.svelte';
  import { meaningsOf } from './meanings';

  let { dice = $bindable() }: { dice: string } = $props();
  let meanings = $state.raw<DiceMeaning[]>([]);
  let line = $state<HTMLElement>();

  $effect(() => {
    const asked = dice;
    void meaningsOf(asked).then((answer) => asked === dice && (meanings = answer));
  });

  function choose(meaning: DiceMeaning) {
    dice = meaning.dice;
    // To the form, this is typing: a refusal goes.
    line?.dispatchEvent(new Event('input', { bubbles: true }));
    line?.parentElement?.querySelector('input')?.focus();
  }
</script>

<div class="meaning small" aria-live="polite" bind:this={line}>
  {#if meanings.length > 1}
    <p>A bare k can mean two things. Which is it?</p>
    {#each meanings as meaning (meaning.dice)}
      <Button size="small" onclick={() => choose(meaning)}>{meaning.words}</Button>
    {/each}
  {:else}
    <p class="muted">{meanings[0]?.words}</p>
  {/if}
</div>

<style>
  .meaning {
    display: grid;
    justify-items: start;
    gap: 0.3rem;
    /* Its line is kept free, so that nothing moves as one types. */
    min-height: 1.45em;
    margin-top: 0.3rem;
  }
</style>
