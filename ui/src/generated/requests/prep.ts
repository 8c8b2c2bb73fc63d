// This file was generated from src-tauri/crates/app. Do not edit it.
import type { Carriable } from "../Carriable";
import type { CarryOver } from "../CarryOver";
import type { Id } from "../Id";
import type { PlanView } from "../PlanView";

export type Requests = {
  played_plans: { takes: []; gives: Array<PlanView> };
  carriable: { takes: []; gives: Array<Carriable> };
  carry_over: { takes: [{ name: string; carry: CarryOver }]; gives: Id };
};
