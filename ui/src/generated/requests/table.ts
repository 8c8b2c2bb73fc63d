// This file was generated from src-tauri/crates/app. Do not edit it.

export type Requests = {
  follow_table: { takes: [{ messages: (message: string) => void }]; gives: void };
  fill_screen: { takes: [{ on?: boolean | null }]; gives: void };
};
