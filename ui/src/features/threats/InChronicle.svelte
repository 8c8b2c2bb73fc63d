<!-- @component The way to each threat's page. On an objective’s page, only those that are set against it. -->
<script lang="ts">
  import type { Target } from '../../generated/Target';
  import { addressOf } from '../../kit/links';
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
      <a href={addressOf({ kind: 'threat', id })}>
        <span class="small"><Clock {threat} /></span>
        <span class="grow">
          <b>{title}</b>
          <span class="small muted">
            {status === 'active' ? `${progress} of ${segments}` : statusLooks[status].label}
            {visibility === 'public' ? '' : ` · ${visibilityLooks[visibility].label}`}
          </span>
        </span>
      </a>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.25rem;
  }
  a {
    display: flex;
    align-items: center;
    gap: 0.75rem;
    min-width: 0;
    padding: 0.5rem;
    border-radius: var(--radius);
    color: var(--text);
    text-decoration: none;
  }
  a:hover {
    background: var(--raised);
  }
  b {
    display: block;
    font: 560 1.05rem/1.3 var(--display);
  }
</style>
