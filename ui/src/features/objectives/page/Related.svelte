<!-- @component On a page: a Legend's objectives, or the steps toward an objective. -->
<script lang="ts">
  import type { Target } from '../../../generated/Target';
  import { Standings } from './standings.svelte';
  import Tree from './Tree.svelte';

  let { target }: { target: Target } = $props();
  const standings = new Standings();

  const ofLegend = $derived(target.kind === 'legend');
  const objectives = $derived(
    ofLegend
      ? (standings.all ?? [])
          .map(({ objective }) => objective)
          .filter(({ legends }) => legends.includes(target.id))
      : target.kind === 'objective'
        ? standings.steps(target.id)
        : [],
  );
</script>

{#if objectives.length}
  <div class="card">
    <h3 class="eyebrow">{ofLegend ? 'Objectives' : 'Steps toward it'}</h3>
    <Tree {objectives} stepsOf={ofLegend ? undefined : (id) => standings.steps(id)} />
  </div>
{/if}

<style>
  h3 {
    margin-bottom: 0.5rem;
  }
</style>
