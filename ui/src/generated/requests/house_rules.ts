// This file was generated from src-tauri/crates/app. Do not edit it.
import type { RuleSet } from "../RuleSet";

export type Requests = {
  default_rules: { takes: []; gives: RuleSet };
  import_rules: { takes: [{ path: string }]; gives: RuleSet };
  export_rules: { takes: [{ rules: RuleSet; path: string }]; gives: void };
};
