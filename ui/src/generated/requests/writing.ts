// This file was generated from src-tauri/crates/app. Do not edit it.
import type { Completion } from "../Completion";
import type { Prose } from "../Prose";
import type { Withheld } from "../Withheld";

export type Requests = {
  withheld: { takes: [{ text: string; entry?: string | null }]; gives: Withheld };
  completions: { takes: [{ typed: string }]; gives: Array<Completion> };
  private_prose: { takes: [{ text: string }]; gives: Prose };
  ticked: { takes: [{ text: string; number: number; done: boolean }]; gives: string };
  prepare_search: { takes: []; gives: void };
};
