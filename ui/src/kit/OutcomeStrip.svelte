<!-- @component A die's faces in a row, each marked with what it would mean. With `onpick`, each is a button. -->
<script lang="ts">
  import type { Outcome } from '../generated/Outcome';
  import { outcomeIcons } from './outcomes';
  import { capitalised, percent } from './words';

  interface Props {
    /** The outcome of each face, from 1 up. */
    faces: Outcome[];
    /** The face that came up. */
    rolled?: number | null;
    onpick?: (face: number) => void;
    /** With more faces than this, those that mean the same are shown as one, unless they are buttons. */
    most?: number;
  }

  let { faces, rolled, onpick, most = 20 }: Props = $props();

  const merged = $derived(!onpick && faces.length > most);
  const runs = $derived.by(() => {
    const runs: { face: number; last: number; outcome: Outcome }[] = [];
    faces.forEach((outcome, index) => {
      const run = runs.at(-1);
      if (merged && run?.outcome === outcome) run.last++;
      else runs.push({ face: index + 1, last: index + 1, outcome });
    });
    return runs;
  });
  const shares = $derived(
    [...new Set(faces)].map((outcome) => ({
      outcome,
      chance: percent(faces.filter((other) => other === outcome).length, faces.length),
    })),
  );
</script>

{#snippet marks(face: string, outcome: Outcome)}
  {const Glyph = $derived(outcomeIcons[outcome])}
  <b>{face}</b><Glyph />
{/snippet}

<div class="strip">
  <div
    class={['faces', { merged, wide: faces.length > 9 }]}
    role="group"
    aria-label="What each face of the d{faces.length} means"
  >
    {#each runs as { face, last, outcome } (face)}
      {const numbers = $derived(last > face ? `${face}–${last}` : `${face}`)}
      {const name = $derived(`${numbers}: ${capitalised(outcome)}`)}
      {const look = $derived(['face', rolled && (face <= rolled && rolled <= last ? 'rolled' : 'passed')])}
      {#if onpick}
        <button
          type="button"
          class={look}
          data-outcome={outcome}
          aria-label={name}
          onclick={() => onpick(face)}
        >
          {@render marks(numbers, outcome)}
        </button>
      {:else}
        <span class={look} data-outcome={outcome} role="img" aria-label={name}>
          {@render marks(numbers, outcome)}
        </span>
      {/if}
    {/each}
  </div>
  <ul class="shares plain-list">
    {#each shares as { outcome, chance } (outcome)}
      {const Glyph = $derived(outcomeIcons[outcome])}
      <li data-outcome={outcome}><Glyph />{capitalised(outcome)} <b>{chance}</b></li>
    {/each}
  </ul>
</div>

<style>
  .strip {
    display: grid;
    gap: 0.5em;
  }
  .faces {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(1.6em, 1fr));
    gap: 0.3em;
  }
  .wide {
    grid-template-columns: repeat(auto-fit, minmax(2em, 1fr));
  }
  .merged {
    display: flex;
    flex-wrap: wrap;
  }
  .merged .face {
    flex: auto;
    padding-inline: 0.4em;
  }
  .face {
    display: grid;
    justify-items: center;
    gap: 0.15em;
    padding: 0.45em 0 0.5em;
    border: 1px solid color-mix(in srgb, var(--tone) 55%, transparent);
    border-bottom: 0.2em solid var(--tone);
    border-radius: 0.5em;
    background: color-mix(in srgb, var(--tone) 10%, var(--card));
    color: var(--tone);
  }
  .face b {
    font: 600 1.4em/1.1 var(--display);
    white-space: nowrap;
  }
  button.face:hover,
  .face.rolled {
    background: var(--tone);
    color: var(--card);
  }
  .rolled {
    animation: land 320ms ease-out;
  }
  .passed {
    border-color: var(--line);
    background: none;
    color: var(--muted);
  }
  .shares {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.1em 0.9em;
    font-size: 0.875em;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    color: var(--tone);
  }
  @keyframes land {
    from {
      scale: 1.3;
      rotate: -8deg;
    }
  }
</style>
