// This file was generated from src-tauri/crates/app. Do not edit it.
import type { BattleReport } from "../BattleReport";
import type { Id } from "../Id";
import type { JsonValue } from "../serde_json/JsonValue";
import type { Library } from "../Library";
import type { Line } from "../battles/Line";
import type { Mission } from "../battles/Mission";

export type Requests = {
  mission_library: { takes: []; gives: Library };
  battle_mission: { takes: [{ battle: Id }]; gives: Mission | null };
  battles_fought: { takes: []; gives: Array<BattleReport> };
  offer_secondaries: { takes: [{ mission: string; battle?: Id | null; army?: string | null; count: number }]; gives: Array<string> };
  set_up_worth: { takes: [{ mission: Mission; setup: { [key in string]?: JsonValue } }]; gives: Array<Line> };
  read_pack: { takes: [{ path: string }]; gives: string };
};
