// This file was generated from src-tauri/crates/app. Do not edit it.
import type { Id } from "../Id";
import type { Listing } from "../Listing";
import type { MonitorObjective } from "../MonitorObjective";
import type { MonitorOverview } from "../MonitorOverview";
import type { View } from "../View";

export type Requests = {
  campaigns: { takes: []; gives: [Array<Listing>, Array<Listing>] };
  reopen_campaign: { takes: []; gives: [Id, View<MonitorObjective, MonitorOverview> | null] | null };
  create_campaign: { takes: [{ name: string }]; gives: Id };
  create_sample: { takes: []; gives: Id };
  open_campaign: { takes: [{ id: Id }]; gives: View<MonitorObjective, MonitorOverview> };
  close_campaign: { takes: []; gives: void };
  rename_campaign: { takes: [{ id: Id; name: string }]; gives: void };
  delete_campaign: { takes: [{ id: Id }]; gives: void };
  bring_back: { takes: [{ id: Id }]; gives: void };
};
