<!-- @component An objective's deadline and consequence. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { deadlineWords } from '../objectives/words';
  import type { SeenObjective } from '../../generated/SeenObjective';
  import { isOpen } from './reading';

  let { objective }: { objective: SeenObjective } = $props();

  const { deadline, consequence, status } = $derived(objective);
</script>

{#if deadline && isOpen(objective)}
  <p class={['stake', 'deadline', { urgent: (deadline.countdown?.left ?? Infinity) <= 1 }]}>
    <Hourglass /><span>{deadlineWords(deadline)}</span>
  </p>
{/if}
{#if consequence && status !== 'completed'}
  <p class="stake muted">
    <TriangleAlert /><span>
      <b>{status === 'failed' ? 'The cost:' : 'If it fails:'}</b> <bdi>{consequence}</bdi>
    </span>
  </p>
{/if}

<style>
  .stake {
    display: flex;
    align-items: baseline;
    gap: 0.45em;
    line-height: 1.3;
  }
  .stake > :global(svg) {
    translate: 0 0.18em;
  }
  span {
    min-width: 0;
  }
  b {
    font-weight: 650;
  }
  .deadline {
    color: var(--accent);
    font-weight: 600;
  }
  .urgent {
    color: var(--danger);
  }
</style>
