<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { chooseFolder } from '../../../core/native';
  import { Attempt } from '../../../kit/attempt.svelte';
  import Button from '../../../kit/Button.svelte';
  import Refusal from '../../../kit/Refusal.svelte';
  import { call } from '../../../core/backend';
  import { stage } from '../../../core/stage.svelte';
  import { shelf } from '../shelf.svelte';

  let { onchange }: { onchange?: () => void } = $props();
  let folder = $state('');
  let chosen = $state(false);
  const attempt = new Attempt();

  async function read() {
    [folder, chosen] = await call('backup_folder');
  }

  async function use(folder: string | null) {
    // The folder may be chosen even though some campaign could not be backed up there.
    await call('set_backup_folder', { folder }).finally(async () => {
      await Promise.all([read(), shelf.read()]);
      onchange?.();
    });
    // It may still be telling of the folder that failed.
    stage.notice = undefined;
  }

  async function choose() {
    const picked = await chooseFolder({ title: 'Choose the backup folder' });
    if (picked) await use(picked);
  }

  void attempt.run(read);
</script>

<section>
  <h3 class="eyebrow">Backup folder</h3>
  <div class="row">
    <p class="folder">{folder}</p>
    {#if chosen}
      <Button variant="quiet" size="small" onclick={() => attempt.run(() => use(null))}>
        Use the usual one
      </Button>
    {/if}
    <Button size="small" icon={FolderOpen} onclick={() => attempt.run(choose)}>Choose a folder</Button>
  </div>
  <p class="small muted">
    A backup is written when a game session ends, on closing, and every so often during play. A synced folder
    or another disk keeps them safe even from the loss of this one.
  </p>
  <Refusal message={attempt.refusal} />
</section>

<style>
  section {
    display: grid;
    gap: 0.375rem;
  }
  .folder {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }
</style>
