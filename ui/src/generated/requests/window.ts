// This file was generated from src-tauri/crates/app. Do not edit it.

export type Requests = {
  cancel: { takes: [{ job: number }]; gives: void };
};
