<!-- @component What this phone has done that the Monitor's computer has not confirmed. -->
<script lang="ts">
  import CloudUpload from '@lucide/svelte/icons/cloud-upload';
  import Button from '../../../kit/Button.svelte';
  import Refusal from '../../../kit/Refusal.svelte';
  import type { Outbox } from './outbox.svelte';

  let { outbox }: { outbox: Outbox } = $props();
</script>

{#each outbox.stuck as { key, words } (key)}
  <div class="unsent">
    <CloudUpload />
    <p class="grow" role="status">
      <b>Not sent yet:</b>
      {words}. <span class="muted">It is sent as soon as it can be.</span>
    </p>
    <Button variant="quiet" onclick={() => outbox.discard(key)}>Discard</Button>
  </div>
{/each}
{#if outbox.refusal}
  <div class="unsent">
    <div class="grow"><Refusal message={outbox.refusal} /></div>
    <Button variant="quiet" onclick={() => (outbox.refusal = undefined)}>OK</Button>
  </div>
{/if}

<style>
  .unsent {
    display: flex;
    align-items: center;
    gap: 0.625rem;
    font-size: 0.9375rem;
    line-height: 1.25;
  }
  .unsent > :global(svg) {
    color: var(--accent);
    font-size: 1.25rem;
  }
</style>
