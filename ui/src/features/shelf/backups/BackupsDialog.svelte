<script lang="ts">
  import type { BackupFile } from '../../../generated/BackupFile';
  import { Attempt } from '../../../kit/attempt.svelte';
  import Button from '../../../kit/Button.svelte';
  import Dialog from '../../../kit/Dialog.svelte';
  import Refusal from '../../../kit/Refusal.svelte';
  import { counted } from '../../../kit/words';
  import { call } from '../../../core/backend';
  import { moment } from '../../../kit/times';
  import { reach } from '../reach';
  import { shelf } from '../shelf.svelte';
  import BackupFolder from './BackupFolder.svelte';
  import { restore } from './backups';

  let { id, onclose }: { id: string; onclose: () => void } = $props();
  const attempt = new Attempt();
  let backups = $state.raw<BackupFile[]>();
  const others = $derived(backups?.filter((backup) => backup.other_history) ?? []);
  const trouble = $derived(shelf.kept?.find((listing) => listing.id === id)?.backup_trouble);

  async function read() {
    [backups] = await Promise.all([call('backups', { id }), shelf.read()]);
  }

  void attempt.run(read);
</script>

{#snippet row({ path, time, session, records }: BackupFile)}
  <li class="row">
    <span class="grow when" title={path}>
      {moment(time)}
      <span class="small muted">{reach(session, counted(records - 1, 'command'))}</span>
    </span>
    <Button size="small" onclick={() => attempt.run(() => restore(path).then(onclose))}>Restore</Button>
  </li>
{/snippet}

<Dialog
  title="Automatic backups"
  description="Restoring one makes a new campaign, and never overwrites this one."
  width={36}
  refusal={attempt.refusal}
  {onclose}
>
  {#if trouble}<Refusal message="Play is saved, but the last automatic backup failed. {trouble}" />{/if}
  <BackupFolder onchange={() => attempt.run(read)} />
  {#if backups}
    <ul class="plain-list" aria-label="Backups">
      {#each backups.filter((backup) => !backup.other_history) as backup (backup.path)}
        {@render row(backup)}
      {:else}
        <li class="muted">None yet. The first is written once you have played.</li>
      {/each}
    </ul>
  {/if}
  {#if others.length}
    <section class="others">
      <h3 class="eyebrow">Play that this campaign does not have</h3>
      <p class="small muted">These were kept when an older copy of the campaign was put back.</p>
      <ul class="plain-list" aria-label="Backups of other play">
        {#each others as backup (backup.path)}{@render row(backup)}{/each}
      </ul>
    </section>
  {/if}
</Dialog>

<style>
  li {
    gap: 0.75rem;
    padding-block: 0.45rem;
    border-top: 1px solid var(--line);
  }
  .when {
    display: grid;
  }
  .others {
    display: grid;
    gap: 0.375rem;
  }
</style>
