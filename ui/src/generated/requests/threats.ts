// This file was generated from src-tauri/crates/app. Do not edit it.
import type { ThreatView } from "../ThreatView";

export type Requests = {
  threats: { takes: []; gives: Array<ThreatView> };
};
