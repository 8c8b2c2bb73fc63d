<!-- @component The way to each threat's page. On an objective’s page, only those that are set against it. -->
<script lang="ts">
  import type { Target } from '../../generated/Target';
  import LinkRow from '../../kit/LinkRow.svelte';
  import { asked } from '../../core/asked.svelte';
  import { visibilityLooks } from '../../core/visibility';
  import Clock from './Clock.svelte';
  import { statusLooks } from './looks';

  let { target }: { target?: Target } = $props();
  const all = asked('threats', () => (!target || target.kind === 'objective') && {});
  const threats = $derived(
    all.current?.filter(
      ({ draft, against }) => !draft && (!target || (target.kind === 'objective' && against === target.id)),
    ) ?? [],
  );
</script>

{#if threats.length}
  <section class="card" aria-label="Threats">
    <h3 class="eyebrow">{target ? 'Threats set against it' : 'Threats'}</h3>
    {#each threats as threat (threat.id)}
      {const { id, title, status, progress, segments, visibility } = $derived(threat)}
      <LinkRow to={{ kind: 'threat', id }} name={title}>
        {#snippet mark()}<span class="small"><Clock {threat} /></span>{/snippet}
        {status === 'active' ? `${progress} of ${segments}` : statusLooks[status].label}
        {visibility === 'public' ? '' : ` · ${visibilityLooks[visibility].label}`}
      </LinkRow>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.25rem;
  }
</style>
