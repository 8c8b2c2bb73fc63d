// This file was generated from src-tauri/crates/app. Do not edit it.
import type { Audience } from "../Audience";
import type { Id } from "../Id";
import type { JournalPage } from "../JournalPage";
import type { Shown } from "../Shown";
import type { TableScreen } from "../TableScreen";
import type { Time } from "../Time";

export type Requests = {
  shown: { takes: []; gives: Shown };
  start_sharing: { takes: [{ network: boolean; port?: number | null }]; gives: void };
  stop_sharing: { takes: []; gives: void };
  revoke_link: { takes: [{ legend?: Id | null }]; gives: void };
  choose_address: { takes: [{ url: string }]; gives: void };
  qr_code: { takes: [{ url: string }]; gives: string };
  show_table: { takes: [{ open: boolean }]; gives: void };
  direct_table: { takes: [{ screen: TableScreen }]; gives: void };
  fill_table_screen: { takes: []; gives: void };
  start_preview: { takes: [{ audience: Audience; messages: (message: string) => void }]; gives: void };
  stop_preview: { takes: []; gives: void };
  preview_journal: { takes: [{ audience: Audience; before: Time }]; gives: JournalPage };
};
