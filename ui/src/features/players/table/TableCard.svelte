<!-- @component An objective on the table screen. The less room it has, the less it says. -->
<script lang="ts">
  import CornerDownRight from '@lucide/svelte/icons/corner-down-right';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import { deadlineWords } from '../../objectives/words';
  import type { SeenObjective } from '../../../generated/SeenObjective';
  import Chip from '../../../kit/Chip.svelte';
  import OutcomeStrip from '../../../kit/OutcomeStrip.svelte';
  import Tracker from '../../../kit/Tracker.svelte';
  import TraitChips from '../../../kit/TraitChips.svelte';
  import { capitalised, signed } from '../../../kit/words';
  import { isOpen, trackerTone } from '../reading';
  import Stakes from '../Stakes.svelte';
  import Standing from '../Standing.svelte';
  import { spend, type Density, type Room } from './fit';

  interface Props {
    objective: SeenObjective;
    density: Density;
    room: Room;
    /** The segments that it has just gained or lost. */
    moved?: number;
    /** The point that it swells from, so that it stays on the screen. */
    origin: string;
  }

  let { objective, density, room, moved = 0, origin }: Props = $props();

  const { title, difficulty, progress, segments, deadline, strip } = $derived(objective);
  const roomy = $derived(density === 'grand' || density === 'full');
  /** What a brief card has left for its consequence. */
  const spareLines = $derived(density === 'brief' ? Math.floor((room.spare - 0.5) / 1.3) : 0);
  const more = $derived(roomy ? spend(room, title, density === 'full' && strip.length > 0) : undefined);
</script>

<article
  class={[density, { ended: !isOpen(objective), moved, gained: moved > 0 }]}
  style:transform-origin={origin}
  data-objective={objective.id}
>
  <header>
    <h2 class={{ long: title.length > 44 }} style:--lines={more?.titleLines}>
      {#if objective.parent}<CornerDownRight aria-label="A step:" />{/if}
      {title}
    </h2>
    {#if !roomy && deadline?.countdown && isOpen(objective)}
      <p class="left" title={deadlineWords(deadline)}><Hourglass />{deadline.countdown.left}</p>
    {/if}
  </header>
  {#if segments !== null && progress !== null && (roomy || objective.status === 'active')}
    <Tracker label={title} {progress} {segments} tone={trackerTone(objective)} />
  {:else if !roomy}
    <div class="chips"><Standing {objective} /></div>
  {:else}
    <div class="veil"></div>
  {/if}
  {#if roomy}
    <div class="chips">
      <Standing {objective} />
      {#if difficulty && objective.status === 'active'}
        <Chip>{capitalised(difficulty)}</Chip>
        <TraitChips traits={objective.traits} />
      {/if}
    </div>
    <div class="stakes" style:--lines={more?.stakeLines}><Stakes {objective} /></div>
  {:else if spareLines > 0 && objective.consequence}
    <div class="stakes" style:--lines={spareLines}>
      <Stakes objective={{ ...objective, deadline: null }} />
    </div>
  {/if}
  {#if (density === 'grand' && strip.length) || more?.odds}
    <div class="odds"><OutcomeStrip faces={strip} most={density === 'grand' ? 12 : 8} /></div>
  {/if}
  {#if moved}{#key progress}<b class="by">{signed(moved)}</b>{/key}{/if}
</article>

<style>
  article {
    --segment-height: 1.7em;
    --lines: 2;
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    min-width: 0;
    min-height: 0;
    padding: 0.7em 0.9em;
    border: 1px solid var(--line);
    border-radius: 0.6em;
    background: var(--card);
    animation: arrive 400ms ease-out;
    transition:
      scale 350ms ease-out,
      box-shadow 350ms;
  }
  header {
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 0.5em;
  }
  h2,
  .stakes :global(span) {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--lines);
    line-clamp: var(--lines);
  }
  h2 {
    font-size: 1.35em;
  }
  h2 :global(svg) {
    color: var(--muted);
    font-size: 0.75em;
  }
  .chips {
    display: flex;
    flex: none;
    gap: 0.35em;
    overflow: hidden;
    white-space: nowrap;
  }
  .stakes {
    display: grid;
    gap: 0.2em;
    font-size: 0.92em;
  }
  .stakes :global(.deadline) {
    --lines: 1;
  }
  .left {
    display: flex;
    align-items: center;
    color: var(--accent);
    font-weight: 700;
    line-height: 1.2;
  }
  .odds {
    margin-top: auto;
    padding-top: 0.3em;
  }
  .ended {
    background: none;
    color: var(--muted);
  }

  .grand {
    --segment-height: 2.3em;
    gap: 0.6em;
    padding: 0.9em 1.2em;
  }
  .grand h2:not(.long) {
    font-size: 1.65em;
  }
  .grand > :global(.tracker) {
    font-size: 1.2em;
  }
  /* The tracker takes the room that short words leave. */
  .full > :global(.tracker),
  .veil {
    --segment-height: auto;
    flex: 1 0 1.7em;
    max-height: 3.4em;
  }
  .full :global(.segments) {
    align-self: stretch;
    padding-inline: 0.4em;
  }
  .veil {
    margin-inline: 0.4em;
    border: 1px dashed var(--hidden);
    border-radius: 0.25em;
    background: repeating-linear-gradient(90deg, var(--hidden) 0 0.1em, transparent 0.1em 0.6em);
    opacity: 0.3;
    transform: skewX(-14deg);
  }
  .brief {
    --segment-height: 1.15em;
    justify-content: space-between;
    gap: 0;
    padding: 0.45em 0.7em;
  }
  .brief h2 {
    font-size: 1.1em;
  }
  .line {
    --segment-height: 0.85em;
    --lines: 1;
    justify-content: center;
    gap: 0;
    padding: 0 0.5em;
    border-radius: 0.35em;
  }
  .line h2 {
    font: 600 1em/1.2 var(--body);
  }
  .line > :global(.tracker) {
    font-size: 0.66em;
  }
  .line :global(.count) {
    min-width: 3.4em;
    font-size: 1.25em;
  }
  .line :global(.count b) {
    font-size: 1.2em;
  }
  .line :global(.chip) {
    padding: 0;
    border: 0;
  }

  .moved {
    --glow: var(--failure);
    z-index: 2;
    border-color: var(--glow);
    background: var(--card);
    box-shadow:
      0 0 0 0.1em var(--glow),
      0 0 2.5em color-mix(in srgb, var(--glow) 45%, transparent);
  }
  .gained {
    --glow: var(--fill);
  }
  .moved.line {
    scale: var(--swell);
  }
  .gained :global(.newest) {
    box-shadow: 0 0 1em var(--fill);
    animation: forge 900ms ease-out;
  }
  .by {
    position: absolute;
    top: -0.55em;
    right: 0.4em;
    padding: 0.1em 0.45em;
    border-radius: 1em;
    background: var(--glow);
    color: var(--ground);
    font: 700 1.25em/1 var(--display);
    animation: forge 500ms ease-out;
  }
  @keyframes forge {
    from {
      background: #fff;
      box-shadow: 0 0 3em 1em var(--glow);
      scale: 1.25 1.9;
    }
  }
</style>
