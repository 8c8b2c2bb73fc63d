import HardDriveDownload from '@lucide/svelte/icons/hard-drive-download';
import History from '@lucide/svelte/icons/history';
import Library from '@lucide/svelte/icons/library';
import Pencil from '@lucide/svelte/icons/pencil';
import { backUp } from '../backups/backups';
import BackupsDialog from '../backups/BackupsDialog.svelte';
import { campaign } from '../monitor/campaign.svelte';
import type { Feature } from '../monitor/feature';
import { showDialog } from '../monitor/stage.svelte';
import { renameCampaign } from './shelf.svelte';

export const shelf: Feature = {
  actions() {
    const { id = '', table } = campaign;
    return [
      {
        id: 'back-up',
        label: 'Back up to a file',
        icon: HardDriveDownload,
        keywords: 'backup save',
        run: backUp,
      },
      {
        id: 'backups',
        label: 'Automatic backups',
        icon: History,
        run: () => showDialog(BackupsDialog, { id }),
      },
      {
        id: 'rename-campaign',
        label: 'Rename the campaign',
        icon: Pencil,
        run: () => renameCampaign(id, table.name),
      },
      {
        id: 'close-campaign',
        label: 'All campaigns',
        icon: Library,
        keywords: 'close open switch delete',
        run: () => campaign.close(),
      },
    ];
  },
};
