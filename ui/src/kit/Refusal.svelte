<!-- @component Says why something was refused, in the place where it was tried. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';

  let { message }: { message?: string | null } = $props();
</script>

{#if message}
  <p class="refusal" role="alert"><CircleAlert /><span>{message}</span></p>
{/if}

<style>
  .refusal {
    display: flex;
    align-items: baseline;
    gap: 0.45em;
    width: 100%;
    color: var(--danger);
    font-size: 0.875rem;
    font-weight: 550;
    overflow-wrap: anywhere;
  }
  .refusal :global(.lucide) {
    translate: 0 0.2em;
  }
</style>
