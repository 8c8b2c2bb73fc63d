// This file was generated from src-tauri/crates/app. Do not edit it.
import type { Audience } from "../Audience";
import type { FoundPage } from "../FoundPage";
import type { Id } from "../Id";
import type { OpenPage } from "../OpenPage";
import type { SeenPage } from "../SeenPage";

export type Requests = {
  find_pages: { takes: [{ query: string }]; gives: Array<FoundPage> };
  open_page: { takes: [{ page: Id; more: number }]; gives: OpenPage };
  page_if_revealed: { takes: [{ page: Id; audience: Audience }]; gives: SeenPage };
};
