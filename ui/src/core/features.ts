// The features that the app has installed. Through this, one feature uses what others add without importing them.

import { campaign } from './campaign.svelte';
import type { Action, Feature } from './feature';

let installed: Feature[] = [];

export function install(all: Feature[]) {
  installed = all;
}

export function features(): Feature[] {
  return installed;
}

/** All that can be done now. */
export function actions(): Action[] {
  const inCampaign = campaign.id ? installed.flatMap((feature) => feature.actions?.() ?? []) : [];
  const always = installed.flatMap((feature) => feature.alwaysActions?.() ?? []);
  return [...inCampaign, ...always].filter((action) => action !== false);
}
