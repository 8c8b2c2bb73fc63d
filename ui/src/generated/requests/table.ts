// This file was generated from src-tauri/crates/app. Do not edit it.
import type { Id } from "../Id";
import type { PictureSize } from "../PictureSize";

export type Requests = {
  follow_table: { takes: [{ messages: (message: string) => void }]; gives: void };
  fill_screen: { takes: [{ on?: boolean | null }]; gives: void };
  table_picture: { takes: [{ picture: Id; size: PictureSize }]; gives: Blob };
};
