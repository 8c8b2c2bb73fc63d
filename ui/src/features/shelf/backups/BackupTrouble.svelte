<!-- @component Says so when an automatic backup has failed. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { CampaignError } from '../../../generated/CampaignError';
  import Button from '../../../kit/Button.svelte';
  import Refusal from '../../../kit/Refusal.svelte';
  import { call, on } from '../../../core/backend';
  import { campaign } from '../../../core/campaign.svelte';
  import SettingsDialog from '../../../core/SettingsDialog.svelte';
  import { showDialog } from '../../../core/stage.svelte';

  let trouble = $state.raw<CampaignError | null>(null);
  let dismissed = $state<string>();

  async function check() {
    trouble = await call('backup_trouble');
    if (!trouble) dismissed = undefined;
  }

  // The backup at a game session's end may fail before the window has its answer.
  $effect(() => {
    if (campaign.overview.session?.running === false) void check();
  });

  onMount(() => {
    // It may have failed as the app was last closing.
    void check();
    return on('changed', check);
  });
</script>

{#if trouble && trouble.message !== dismissed}
  <div class="trouble">
    <Refusal message="Play is saved, but the last automatic backup failed. {trouble.message}" />
    <Button size="small" onclick={() => showDialog(SettingsDialog)}>Choose another folder</Button>
    <Button size="small" variant="quiet" onclick={() => (dismissed = trouble?.message)}>Dismiss</Button>
  </div>
{/if}

<style>
  .trouble {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding: 0.375rem 1rem;
    border-bottom: 1px solid var(--danger);
    background: var(--card);
  }
</style>
