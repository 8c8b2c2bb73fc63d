import DamageDialog from './backups/DamageDialog.svelte';
import type { Listing } from '../../generated/Listing';
import { call, hasCode, type Gives } from '../../core/backend';
import { campaign } from '../../core/campaign.svelte';
import { orNotify, showBoard, showDialog } from '../../core/stage.svelte';
import NameDialog from './NameDialog.svelte';

class Shelf {
  /** Unknown until first read. */
  kept = $state.raw<Listing[]>();
  deleted = $state.raw<Listing[]>([]);

  async read() {
    [this.kept, this.deleted] = await call('campaigns');
  }
}

export const shelf = new Shelf();

/** Opens a campaign in place of any other, or offers to recover it if it is damaged. */
export async function openCampaign(id: string) {
  if (campaign.id) await orNotify(() => campaign.close());
  showBoard();
  try {
    await campaign.open(id);
  } catch (error) {
    const damage = hasCode(error, 'damaged') && (await call('damage', { id }));
    if (!damage) throw error;
    await shelf.read();
    showDialog(DamageDialog, { id, damage });
  }
}

/** The list is read again afterwards, since it says whether the closing backup failed. */
export function closeCampaign() {
  return campaign.close().finally(() => shelf.read());
}

export function reopenLast(asked: Promise<Gives<'reopen_campaign'>>) {
  return orNotify(async () => {
    const [id, view] = (await asked) ?? [];
    if (!id) return;
    if (view) return campaign.show(id, view);
    // One that is gone from the data folder leaves the first screen, with nothing to explain.
    await openCampaign(id).catch((error) =>
      hasCode(error, 'not_found') ? undefined : Promise.reject(error),
    );
  });
}

export function newCampaign() {
  showDialog(NameDialog, {
    title: 'New campaign',
    verb: 'Create',
    apply: async (name) => openCampaign(await call('create_campaign', { name })),
  });
}

export function renameCampaign(id: string, initial: string) {
  showDialog(NameDialog, {
    title: 'Rename the campaign',
    verb: 'Rename',
    initial,
    apply: (name) => call('rename_campaign', { id, name }).then(() => shelf.read()),
  });
}
