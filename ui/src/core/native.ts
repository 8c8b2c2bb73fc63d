// What the Monitor's window asks of the system. In a browser, the development server stands in for each.

import { getCurrentWindow } from '@tauri-apps/api/window';
import { open, save } from '@tauri-apps/plugin-dialog';

export { openUrl, revealItemInDir as showInFolder } from '@tauri-apps/plugin-opener';

interface Choosing {
  title: string;
  defaultPath?: string;
  filters?: { name: string; extensions: string[] }[];
}

/** Each of these gives a path, or `null` if the dialog is cancelled. */
export const chooseFile = (choosing: Choosing) => open(choosing);
export const chooseFolder = (choosing: Choosing) => open({ ...choosing, directory: true });
export const chooseWhereToSave = (choosing: Choosing) => save(choosing);

export function setTitle(title: string) {
  void getCurrentWindow().setTitle(title);
}

/** For the window's frame and menus. `null` follows the system. */
export function setTheme(theme: 'dark' | 'light' | null) {
  void getCurrentWindow().setTheme(theme);
}
