// This file was generated from src-tauri/crates/app. Do not edit it.
import type { Id } from "../Id";
import type { PictureSize } from "../PictureSize";

export type Requests = {
  store_picture: { takes: [{ name: string; file: Blob }]; gives: Id };
  embed_picture: { takes: [{ name: string; file: Blob }]; gives: string };
  picture: { takes: [{ picture: Id; size: PictureSize }]; gives: Blob };
};
