import type { Icon } from './icon';

export interface MenuItem {
  label: string;
  icon?: Icon;
  key?: string;
  danger?: boolean;
  run: () => unknown;
}

/** A line between groups is `'-'`, and `false` leaves an item out. */
export type MenuItems = (MenuItem | '-' | false)[];

/** There is one menu for the whole window, so that 200 cards need not each carry their own. */
class Menu {
  shown = $state.raw<{ anchor: HTMLElement; items: MenuItems }>();
}

export const menu = new Menu();

/** Opens a menu under the button that was pressed. */
export function openMenu(event: Event, items: MenuItems) {
  menu.shown = { anchor: event.currentTarget as HTMLElement, items };
}
