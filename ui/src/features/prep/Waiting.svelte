<!-- @component The plans that wait, in the order that the Monitor drags them to, or moves them to with the arrow keys. -->
<script lang="ts">
  import GripVertical from '@lucide/svelte/icons/grip-vertical';
  import { flushSync } from 'svelte';
  import type { PlanView } from '../../generated/PlanView';
  import { orNotify } from '../../core/stage.svelte';
  import { Dragging } from './dragging.svelte';
  import PlanCard from './PlanCard.svelte';
  import { moveTo } from './plans';

  let { plans }: { plans: PlanView[] } = $props();
  let list = $state<HTMLElement>();
  let held = $state('');
  const drag = new Dragging((_, to) => orNotify(() => moveTo(held, to)));
  /** Each key waits for the one before, so that a quick hand moves a plan as far as a slow one. */
  let moving: Promise<unknown> = Promise.resolve();

  /** The grip of the plan that a key is moving. */
  let keyed: HTMLElement | undefined;

  function grab(event: PointerEvent, id: string, place: number) {
    held = id;
    if (list) drag.start(event, list, place);
  }

  function pressed(event: KeyboardEvent & { currentTarget: HTMLElement }, id: string) {
    const [step, grip] = [{ ArrowUp: -1, ArrowDown: 1 }[event.key], event.currentTarget];
    if (!step) return;
    event.preventDefault();
    moving = moving.then(async () => {
      keyed = grip;
      await orNotify(() => moveTo(id, plans.findIndex((it) => it.id === id) + step));
      flushSync();
      keyed = undefined;
    });
  }

  // A node that is moved loses the focus. It gets it back at once, so that the next key is not lost.
  $effect(() => {
    void plans;
    keyed?.focus();
    keyed?.scrollIntoView({ block: 'nearest' });
  });
</script>

<ol
  class={['plain-list', { dragging: drag.from !== undefined }]}
  aria-label="Planned scenes"
  bind:this={list}
>
  {#each plans as plan, place (plan.id)}
    {const isHeld = $derived(drag.from !== undefined && plan.id === held)}
    {const side = $derived(drag.from === undefined || drag.to !== place ? 0 : Math.sign(place - drag.from))}
    <li class={{ held: isHeld, above: side < 0, below: side > 0 }}>
      <div style:translate={isHeld ? `0 ${drag.offset}px` : null}>
        <PlanCard {plan} {place}>
          {#snippet grip()}
            <button
              type="button"
              aria-label="Move {plan.title}, now in place {place + 1}"
              title="Drag it, or press ↑ or ↓"
              onpointerdown={(event) => grab(event, plan.id, place)}
              onkeydown={(event) => pressed(event, plan.id)}
            >
              <GripVertical />{place + 1}
            </button>
          {/snippet}
        </PlanCard>
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }
  li {
    position: relative;
    border-radius: var(--radius-large);
  }
  button {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.25rem;
    width: 3.25rem;
    height: 2.25rem;
    margin-left: -0.5rem;
    padding-left: 0.25rem;
    border-radius: var(--radius);
    color: var(--accent);
    font: 600 1.25rem var(--display);
    cursor: grab;
    touch-action: none;
  }
  button:hover {
    background: var(--raised);
  }
  button :global(.lucide) {
    color: var(--muted);
    font-size: 0.8em;
  }
  .dragging,
  .dragging :global(*) {
    cursor: grabbing;
    user-select: none;
    -webkit-user-select: none;
  }
  .held {
    outline: 1px dashed var(--edge);
    outline-offset: -1px;
  }
  .held > div {
    position: relative;
    z-index: 1;
    border-radius: inherit;
    box-shadow: var(--shadow);
    opacity: 0.8;
  }
  .above::after,
  .below::after {
    position: absolute;
    z-index: 2;
    inset-inline: 0;
    height: 0.25rem;
    border-radius: 0.125rem;
    background: var(--accent);
    content: '';
  }
  .above::after {
    top: -0.5rem;
  }
  .below::after {
    bottom: -0.5rem;
  }
</style>
