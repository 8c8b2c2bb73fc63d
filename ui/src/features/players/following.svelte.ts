import type { PlayersMessage } from '../../generated/PlayersMessage';
import type { TableScreen } from '../../generated/TableScreen';
import { changed } from '../../kit/changes';

export type PlayersView = NonNullable<PlayersMessage['view']>;

/** What one audience sees, kept up to date from the broadcast's messages. */
export class Following {
  view = $state.raw<PlayersView>();
  screen = $state.raw<TableScreen>({ spotlight: null, blank: false });
  /** Only a battle's link has it. It is `null` while that battle is not being fought. */
  scoring = $state.raw<PlayersMessage['scoring']>();
  /** How many entries the journal should reach back. With 0, the latest page. */
  entries = $state(0);
  /** Why the view may be out of date, or missing. */
  trouble = $state<string>();
  /** Called for what happens now, and not for what is caught up on. */
  onupdate?: (before: PlayersView, after: PlayersView) => void;

  receive(json: string) {
    const { view, update, screen, scoring } = JSON.parse(json) as PlayersMessage;
    const before = this.view;
    this.trouble = undefined;
    if (screen) this.screen = screen;
    if (scoring !== undefined) this.scoring = scoring;
    if (view) this.view = view;
    if (!update || !before) return;
    this.view = {
      legends: changed(before.legends, update.legends),
      objectives: changed(before.objectives, update.objectives),
      threats: changed(before.threats, update.threats),
      owed: changed(before.owed, update.owed),
      journal: changed(before.journal, update.journal),
      table: { ...before.table, ...update.table },
    };
    this.onupdate?.(before, this.view);
  }
}
