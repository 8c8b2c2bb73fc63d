// This file was generated from src-tauri/crates/app. Do not edit it.
import type { LogFile } from "../LogFile";
import type { ManualChapter } from "../ManualChapter";
import type { ManualPage } from "../ManualPage";

export type Requests = {
  manual_contents: { takes: []; gives: Array<ManualChapter> };
  manual_page: { takes: [{ path: string }]; gives: ManualPage };
  manual_picture: { takes: [{ path: string }]; gives: Blob };
  read_log: { takes: []; gives: LogFile };
  log_fault: { takes: [{ script: string; line: number; column: number }]; gives: void };
};
