<!-- @component The running scene's plan, above the board. Without one, or with an empty one, it takes no room. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Lock from '@lucide/svelte/icons/lock';
  import MonitorUp from '@lucide/svelte/icons/monitor-up';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { PlannedThing } from '../../generated/PlannedThing';
  import Button from '../../kit/Button.svelte';
  import { campaign } from '../../core/campaign.svelte';
  import { orNotify, showDialog } from '../../core/stage.svelte';
  import { view } from '../objectives/chosen.svelte';
  import { showOnTable } from '../story/showing';
  import Notes from './Notes.svelte';
  import PlanDialog from './PlanDialog.svelte';
  import ThingRow from './ThingRow.svelte';
  import { bringIn, nameOf } from './things';

  const plan = $derived(campaign.overview.plans.find(({ status }) => status === 'running'));
  /** The id of the plan that is folded away, so that the next one opens by itself. */
  let folded = $state<string>();

  const verb = ({ kind }: PlannedThing) =>
    kind === 'page' ? 'Reveal' : kind === 'battle' ? 'Begin' : 'Put into play';
</script>

{#if plan && view.list === 'play' && (plan.private_notes || plan.things.length)}
  {const isOpen = $derived(folded !== plan.id)}
  {const left = $derived(plan.things.filter(({ waits }) => waits).length)}
  <section class="in-scene" aria-label="Your plan for this scene">
    <header>
      <Lock />
      <h3 class="eyebrow grow ellipsis">Your plan{left ? ` · ${left} still to play` : ''}</h3>
      <Button
        variant="quiet"
        size="small"
        icon={Pencil}
        label="Edit the plan’s notes"
        onclick={() => showDialog(PlanDialog, { plan })}
      />
      <Button
        variant="quiet"
        size="small"
        icon={isOpen ? ChevronUp : ChevronDown}
        label={isOpen ? 'Fold the plan away' : 'Open the plan'}
        aria-expanded={isOpen}
        onclick={() => (folded = isOpen ? plan.id : undefined)}
      />
    </header>
    {#if isOpen}
      <div class="halves">
        {#if plan.private_notes}<Notes {plan} />{/if}
        {#if plan.things.length}
          <ul class="plain-list">
            {#each plan.things as thing (`${thing.kind}/${thing.id}`)}
              <ThingRow {thing}>
                {#if thing.kind === 'page' || (thing.kind === 'note' && thing.waits)}
                  <Button
                    variant="quiet"
                    size="small"
                    icon={MonitorUp}
                    label="Show on the table: {nameOf(thing)}"
                    onclick={() =>
                      orNotify(() =>
                        showOnTable(thing.kind === 'page' ? { page: thing.id } : { draft: thing.id }),
                      )}
                  />
                {/if}
                {#if thing.waits}
                  <Button
                    size="small"
                    aria-label="{verb(thing)}: {nameOf(thing)}"
                    onclick={() => orNotify(() => bringIn(thing))}
                  >
                    {verb(thing)}
                  </Button>
                {:else}
                  <span class="done small muted"><Check />{thing.kind === 'page' ? 'Known' : 'In play'}</span>
                {/if}
              </ThingRow>
            {/each}
          </ul>
        {/if}
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    --tallest: clamp(4.5rem, 35cqh - 8.75rem, 14rem);
    flex: none;
    padding: 0.125rem 0.375rem 0.125rem 0.875rem;
    border: 1px dashed color-mix(in srgb, var(--hidden) 55%, transparent);
    border-radius: var(--radius-large);
    background: color-mix(in srgb, var(--hidden) 5%, var(--panel));
    font-size: 0.875rem;
  }
  header,
  .done {
    display: flex;
    align-items: center;
    gap: 0.35rem;
  }
  header,
  h3 {
    color: var(--hidden);
  }
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14rem, 100%), 1fr));
    align-items: start;
    gap: 0.375rem 1rem;
    padding: 0 0.375rem 0.5rem 0;
  }
  ul {
    position: relative;
    min-width: 0;
    max-height: var(--tallest);
    padding-right: 0.25rem;
    overflow-y: auto;
  }
  .done {
    padding-right: 0.5rem;
  }
</style>
