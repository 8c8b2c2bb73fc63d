// The table window's way to Rust, which reaches only what players may see.

import type { Requests } from '../../../generated/requests/table';
import { openDoor } from '../../../kit/door';

export const { call, addressOf } = openDoor<Requests>({ ask: 'ask_table', hear: 'hear_table' });
