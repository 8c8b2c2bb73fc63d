// This file was generated from src-tauri/crates/app. Do not edit it.
import type { Audience } from "../Audience";
import type { FoundPage } from "../FoundPage";
import type { Id } from "../Id";
import type { OpenPage } from "../OpenPage";

export type Requests = {
  find_pages: { takes: [{ query: string }]; gives: Array<FoundPage> };
  open_page: { takes: [{ page: Id; more: number }]; gives: OpenPage };
  preview_pages: { takes: [{ audience: Audience; query: string }]; gives: Array<FoundPage> };
  preview_page: { takes: [{ audience: Audience; page: Id; more: number }]; gives: OpenPage };
};
