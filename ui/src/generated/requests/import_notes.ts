// This file was generated from src-tauri/crates/app. Do not edit it.
import type { ImportChoice } from "../ImportChoice";
import type { ImportPreview } from "../ImportPreview";
import type { ImportReport } from "../ImportReport";

export type Requests = {
  preview_import: { takes: [{ folder: string; job: import("../../kit/door").Job }]; gives: ImportPreview };
  import_notes: { takes: [{ folder: string; choices: Array<ImportChoice>; job: import("../../kit/door").Job }]; gives: ImportReport };
};
