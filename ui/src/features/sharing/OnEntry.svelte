<!-- @component Offers the recap where a game session ends. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import { showDialog } from '../../core/stage.svelte';
  import type { Entry } from '../../generated/Entry';
  import Button from '../../kit/Button.svelte';
  import RecapDialog from './RecapDialog.svelte';

  let { entry }: { entry: Entry } = $props();
</script>

{#if entry.session !== null}
  {const session = $derived(entry.session)}
  <p>
    <Button size="small" icon={Copy} onclick={() => showDialog(RecapDialog, { session })}>
      Copy the recap…
    </Button>
  </p>
{/if}

<style>
  p {
    padding: 0 0 0.5em 2.3em;
  }
</style>
