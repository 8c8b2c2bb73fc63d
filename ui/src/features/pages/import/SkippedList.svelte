<!-- @component The files that were not brought in, under each reason. -->
<script lang="ts">
  import type { SkippedFile } from '../../../generated/SkippedFile';
  import { counted } from '../../../kit/words';

  let { skipped }: { skipped: SkippedFile[] } = $props();
  const reasons = $derived([...new Set(skipped.map(({ why }) => why))]);
</script>

{#if skipped.length}
  <section aria-label="Skipped">
    <h3 class="eyebrow">Skipped</h3>
    {#each reasons as reason (reason)}
      {const paths = $derived(skipped.filter(({ why }) => why === reason).map(({ path }) => path))}
      <details open={skipped.length <= 8}>
        <summary>{reason} <span class="muted">({counted(paths.length, 'file')})</span></summary>
        <p class="small muted">{paths.join('\n')}</p>
      </details>
    {/each}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.35rem;
  }
  summary {
    font-size: 0.875rem;
    cursor: pointer;
  }
  p {
    padding-left: 1rem;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
