// This file was generated from src-tauri/crates/app. Do not edit it.
import type { Id } from "../Id";
import type { PictureSize } from "../PictureSize";

export type Requests = {
  store_picture: { takes: [{ name: string; file: Blob }]; gives: Id };
  store_picture_at: { takes: [{ path: string }]; gives: Id };
  embed_picture: { takes: [{ name: string; picture: Id }]; gives: string };
  picture: { takes: [{ picture: Id; size: PictureSize }]; gives: Blob };
};
