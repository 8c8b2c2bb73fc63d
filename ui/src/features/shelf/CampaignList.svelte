<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import History from '@lucide/svelte/icons/history';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Trash2 from '@lucide/svelte/icons/trash-2';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import BackupsDialog from './backups/BackupsDialog.svelte';
  import type { Listing } from '../../generated/Listing';
  import { Attempt } from '../../kit/attempt.svelte';
  import Button from '../../kit/Button.svelte';
  import Chip from '../../kit/Chip.svelte';
  import { openMenu } from '../../kit/open-menu.svelte';
  import Refusal from '../../kit/Refusal.svelte';
  import { call } from '../../core/backend';
  import ConfirmDialog from '../../core/ConfirmDialog.svelte';
  import { showDialog } from '../../core/stage.svelte';
  import { day, moment } from '../../kit/times';
  import { reach } from './reach';
  import { openCampaign, renameCampaign, shelf } from './shelf.svelte';

  let { kept, deleted }: { kept: Listing[]; deleted: Listing[] } = $props();
  const attempt = new Attempt();

  function askToDelete({ id, name }: Listing) {
    showDialog(ConfirmDialog, {
      title: `Delete “${name}”?`,
      words:
        'It moves to the deleted campaigns on this screen, from where you can bring it back. The players’ links stop working for good.',
      verb: 'Delete',
      apply: () => call('delete_campaign', { id }).then(() => shelf.read()),
    });
  }

  function showBackups({ id }: Listing) {
    showDialog(BackupsDialog, { id });
  }

  function more(event: Event, listing: Listing) {
    openMenu(event, [
      { label: 'Rename', icon: Pencil, run: () => renameCampaign(listing.id, listing.name) },
      { label: 'Automatic backups', icon: History, run: () => showBackups(listing) },
      { label: 'Delete', icon: Trash2, danger: true, run: () => askToDelete(listing) },
    ]);
  }
</script>

<section class="stack">
  <Refusal message={attempt.refusal} />
  {#if kept.length}
    <ul class="plain-list kept" aria-label="Your campaigns">
      {#each kept as listing (listing.id)}
        <li>
          <button type="button" class="open grow" onclick={() => attempt.run(() => openCampaign(listing.id))}>
            <span class="name">{listing.name}</span>
            <span class="small muted">
              {reach(listing.session, listing.last_played && `Last played ${day(listing.last_played)}`)}
            </span>
          </button>
          {#if listing.damaged}<Chip tone="danger" icon={TriangleAlert}>Damaged</Chip>{/if}
          {#if listing.backup_trouble}
            <Button size="small" icon={TriangleAlert} onclick={() => showBackups(listing)}>
              Backup failed
            </Button>
          {/if}
          <Button
            variant="quiet"
            icon={Ellipsis}
            label="More for {listing.name}"
            onclick={(event) => more(event, listing)}
          />
        </li>
      {/each}
    </ul>
  {/if}
  {#if deleted.length}
    <details>
      <summary class="muted">Deleted campaigns ({deleted.length})</summary>
      {#each deleted as { id, name, session, last_played } (id)}
        <div class="row deleted">
          <span class="grow which">
            {name}
            <span class="small muted">
              {reach(session, last_played && `Last played ${moment(last_played)}`)}
            </span>
          </span>
          <Button
            size="small"
            onclick={() => attempt.run(() => call('bring_back', { id }).then(() => shelf.read()))}
          >
            Bring back
          </Button>
        </div>
      {/each}
    </details>
  {/if}
</section>

<style>
  section:not(:has(*)) {
    display: none;
  }
  .kept {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--card);
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    padding-right: 0.75rem;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  li:has(.open:hover) {
    background: var(--raised);
  }
  .open {
    display: grid;
    padding: 0.75rem 1.125rem;
    border-radius: var(--radius-large);
    outline-offset: -0.25rem;
    overflow-wrap: anywhere;
  }
  .name {
    font: 560 1.1875rem/1.3 var(--display);
  }
  .which {
    display: grid;
    overflow-wrap: anywhere;
  }
  summary {
    cursor: pointer;
  }
  .deleted {
    padding: 0.5rem 0 0 1.125rem;
  }
</style>
