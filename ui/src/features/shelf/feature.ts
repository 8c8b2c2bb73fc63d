import HardDriveDownload from '@lucide/svelte/icons/hard-drive-download';
import History from '@lucide/svelte/icons/history';
import Library from '@lucide/svelte/icons/library';
import Pencil from '@lucide/svelte/icons/pencil';
import { backUp } from './backups/backups';
import BackupFolder from './backups/BackupFolder.svelte';
import BackupsDialog from './backups/BackupsDialog.svelte';
import { campaign } from '../../core/campaign.svelte';
import type { Feature } from '../../core/feature';
import { showDialog } from '../../core/stage.svelte';
import { closeCampaign, renameCampaign } from './shelf.svelte';

export const shelf: Feature = {
  settings: BackupFolder,
  actions() {
    const { id = '', overview } = campaign;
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
        run: () => renameCampaign(id, overview.name),
      },
      {
        id: 'close-campaign',
        label: 'All campaigns',
        icon: Library,
        keywords: 'close open switch delete',
        run: closeCampaign,
      },
    ];
  },
};
