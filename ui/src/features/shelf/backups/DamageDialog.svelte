<script lang="ts">
  import type { Damage } from '../../../generated/Damage';
  import { Attempt } from '../../../kit/attempt.svelte';
  import Button from '../../../kit/Button.svelte';
  import Dialog from '../../../kit/Dialog.svelte';
  import { call } from '../../../core/backend';
  import { reach } from '../reach';
  import { openCampaign, shelf } from '../shelf.svelte';
  import { moment } from '../../../kit/times';
  import { restore } from './backups';

  let { id, damage, onclose }: { id: string; damage: Damage; onclose: () => void } = $props();
  const name = $derived(shelf.kept?.find((listing) => listing.id === id)?.name);
  const attempt = new Attempt();

  function recover() {
    void attempt.run(async () => {
      await call('recover', { id });
      await openCampaign(id);
      onclose();
    });
  }
</script>

<Dialog title="“{name}” is damaged" width={34} refusal={attempt.refusal} onsubmit={recover} {onclose}>
  <p>It cannot be opened: {damage.cause}.</p>
  <div class="card">
    {#if damage.backup}<p><b>{reach(damage.backup.session, moment(damage.backup.time))}</b></p>{/if}
    <p>{damage.lacks}</p>
  </div>
  <p class="small muted where">
    Nothing has been deleted. The damaged store is set aside in {damage.set_aside}
  </p>
  {#snippet footer()}
    <Button onclick={() => attempt.run(() => restore().then(onclose))}>Restore another file</Button>
    {#if damage.backup}<Button type="submit" variant="primary">Go on from the backup</Button>{/if}
  {/snippet}
</Dialog>

<style>
  .card {
    background: var(--panel);
  }
  .where {
    overflow-wrap: anywhere;
  }
</style>
