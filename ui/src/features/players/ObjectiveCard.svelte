<script lang="ts">
  import CornerDownRight from '@lucide/svelte/icons/corner-down-right';
  import UserLock from '@lucide/svelte/icons/user-lock';
  import { chanceOfSuccess } from '../objectives/words';
  import type { SeenObjective } from '../../generated/SeenObjective';
  import Chip from '../../kit/Chip.svelte';
  import OutcomeStrip from '../../kit/OutcomeStrip.svelte';
  import Tracker from '../../kit/Tracker.svelte';
  import TraitChips from '../../kit/TraitChips.svelte';
  import { capitalised } from '../../kit/words';
  import OnObjective from './acting/OnObjective.svelte';
  import type { Outbox } from './acting/outbox.svelte';
  import type { PlayersView } from './following.svelte';
  import { isOpen, trackerTone } from './reading';
  import Stakes from './Stakes.svelte';
  import Standing from './Standing.svelte';

  let { objective, view, outbox }: { objective: SeenObjective; view: PlayersView; outbox: Outbox } = $props();

  const { title, difficulty, progress, segments, odds, strip } = $derived(objective);
  const parent = $derived(view.objectives.find(({ id }) => id === objective.parent));
  const names = $derived(
    view.legends.filter(({ id }) => objective.legends.includes(id)).map(({ name }) => name),
  );
</script>

<article class={['card', objective.visibility, { ended: !isOpen(objective) }]} data-objective={objective.id}>
  <header>
    {#if parent}<p class="step small muted"><CornerDownRight /> A step toward {parent.title}</p>{/if}
    <h3>{title}</h3>
    {#if difficulty}
      <p class="small muted">{[capitalised(difficulty), names.join(', ')].filter(Boolean).join(' · ')}</p>
    {/if}
  </header>
  {#if segments !== null && progress !== null}
    <Tracker label={title} {progress} {segments} tone={trackerTone(objective)} />
  {/if}
  <div class="chips row">
    <Standing {objective} />
    {#if objective.visibility === 'personal'}<Chip icon={UserLock} tone="hidden">Personal</Chip>{/if}
    {#if isOpen(objective)}<TraitChips traits={objective.traits} />{/if}
  </div>
  <Stakes {objective} />
  <OnObjective {objective} {view} {outbox} />
  {#if odds}
    <details>
      <summary>
        A Progress Test now: <b>{chanceOfSuccess(odds)}</b> to succeed
      </summary>
      <OutcomeStrip faces={strip} />
    </details>
  {/if}
</article>

<style>
  article {
    --segment-height: 1.7em;
    display: flex;
    flex-direction: column;
    gap: 0.625rem;
    overflow-wrap: anywhere;
    animation: arrive 250ms ease-out;
  }
  article :global(.segment) {
    transition: background-color 500ms;
  }
  .personal {
    border-color: var(--hidden);
  }
  .ended {
    --segment-height: 0.75em;
    background: none;
  }
  header {
    display: grid;
    gap: 0.2rem;
  }
  h3 {
    font-size: 1.25rem;
  }
  .step :global(svg) {
    vertical-align: -0.15em;
  }
  .chips {
    gap: 0.375rem;
  }
  .chips:not(:has(*)) {
    display: none;
  }
  details {
    margin-bottom: -1rem;
    border-top: 1px solid var(--line);
  }
  details :global(.strip) {
    font-size: 0.85em;
  }
  details[open] {
    margin-bottom: 0;
  }
  summary {
    padding-block: 0.75rem;
    color: var(--muted);
    cursor: pointer;
  }
  summary b {
    color: var(--text);
  }
</style>
