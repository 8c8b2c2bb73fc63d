import type { Component } from 'svelte';
import type { MonitorObjective } from '../generated/MonitorObjective';
import type { Target } from '../generated/Target';
import type { Icon } from '../kit/icon';
import type { MenuItems } from '../kit/menu.svelte';
import { keyLabel } from './keys';
import { orNotify } from './stage.svelte';

/** Something that the Monitor can do now. The palette lists it, and a key or a native menu may run it. */
export interface Action {
  id: string;
  label: string;
  icon: Icon;
  /** Such as `N`, `?` or `Ctrl+K`. Ctrl stands for Cmd too. A plain key does nothing while typing. */
  key?: string;
  /** Further words to find it by. */
  keywords?: string;
  danger?: boolean;
  /** What it throws is shown as a notice. */
  run: () => unknown;
}

/** What a feature adds to the window. Only `alwaysActions` and `settings` count while no campaign is open. */
export interface Feature {
  /** `false` stands for an action that is not possible now. */
  actions?: () => (Action | false)[];
  alwaysActions?: () => Action[];
  /** A part of the Settings dialog. */
  settings?: Component;
  /** Screens beside the board, each with a tab. */
  tabs?: { label: string; icon: Icon; screen: Component }[];
  /** More entries for an objective's menu. */
  objectiveActions?: (objective: MonitorObjective) => (Action | false)[];
  topBar?: Component;
  aboveBoard?: Component;
  /** Draws a `TrayItem` for each thing that waits, and nothing otherwise. */
  tray?: Component;
  /** Shows the page of something that is linked to, and says whether it did. */
  openLink?: (target: Target) => boolean;
}

/** Actions as a menu: all of them, or those with these ids in this order, where `-` is a line. */
export function asMenu(actions: (Action | false | '-')[], ids?: string[]): MenuItems {
  const named = (id: string) =>
    actions.find((action) => typeof action === 'object' && action.id === id) ?? false;
  return (ids?.map((id) => (id === '-' ? id : named(id))) ?? actions).map((action) =>
    typeof action === 'object'
      ? { ...action, key: action.key && keyLabel(action.key), run: () => orNotify(action.run) }
      : action,
  );
}
