<!-- @component Stands in for a dialog or a screen, and becomes it once its script has loaded. -->
<script lang="ts">
  import { later } from './after-paint.svelte';

  let { number, props }: { number: number; props: object } = $props();
  const Real = $derived(later.components?.[number]);
</script>

{#if Real}<Real {...props} />{/if}
