<!-- @component A chart that Rust has drawn, or nothing while there is nothing to chart. -->
<script lang="ts">
  import './pictures.css';

  let { drawn }: { drawn: string } = $props();
</script>

<!-- eslint-disable-next-line svelte/no-at-html-tags -- Rust has escaped every name in it. -->
{#if drawn}<div class="card">{@html drawn}</div>{/if}

<style>
  div :global(.chart) {
    margin: 0;
  }
</style>
