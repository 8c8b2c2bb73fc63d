// A build runs this before the rest of the window's script: see ui/split-monitor.js.

import { callFirst } from '../../core/backend';

export const firstView = callFirst('reopen_campaign');
