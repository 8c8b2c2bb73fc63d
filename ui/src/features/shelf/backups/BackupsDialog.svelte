<script lang="ts">
  import { Attempt } from '../../../kit/attempt.svelte';
  import Button from '../../../kit/Button.svelte';
  import Dialog from '../../../kit/Dialog.svelte';
  import { counted } from '../../../kit/words';
  import { call } from '../../../core/backend';
  import { moment } from '../../../kit/times';
  import BackupFolder from './BackupFolder.svelte';
  import { restore } from './backups';

  let { id, onclose }: { id: string; onclose: () => void } = $props();
  const attempt = new Attempt();
</script>

<Dialog
  title="Automatic backups"
  description="Restoring one makes a new campaign, and never overwrites this one."
  width={36}
  refusal={attempt.refusal}
  {onclose}
>
  <BackupFolder />
  {#await call('backups', { id }) then backups}
    <ul class="plain-list">
      {#each backups as { path, time, records } (path)}
        <li class="row">
          <span class="grow">{moment(time)}</span>
          <span class="small muted">{counted(records, 'record')}</span>
          <Button size="small" onclick={() => attempt.run(() => restore(path).then(onclose))}>Restore</Button>
        </li>
      {:else}
        <li class="muted">None yet. The first is written once you have played.</li>
      {/each}
    </ul>
  {/await}
</Dialog>

<style>
  li {
    gap: 0.75rem;
    padding-block: 0.45rem;
    border-top: 1px solid var(--line);
  }
</style>
