// This file was generated from src-tauri/crates/app. Do not edit it.
import type { DiceMeaning } from "../DiceMeaning";

export type Requests = {
  dice_meanings: { takes: [{ dice: string }]; gives: Array<DiceMeaning> };
};
