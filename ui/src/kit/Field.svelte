<!-- @component A label, and a hint, around one native input, select or textarea. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, hint, children }: { label: string; hint?: string; children: Snippet } = $props();
</script>

<div class="field">
  <label>
    <span class="eyebrow">{label}</span>
    {@render children()}
  </label>
  {#if hint}<p class="small muted">{hint}</p>{/if}
</div>

<style>
  .field,
  label {
    display: grid;
    align-content: start;
    gap: 0.3rem;
    min-width: 0;
  }
</style>
