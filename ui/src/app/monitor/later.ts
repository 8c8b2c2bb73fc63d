// A build puts the dialogs and screens here: see ui/split-monitor.js.

import type { Component } from 'svelte';

export default [] as Component[];
