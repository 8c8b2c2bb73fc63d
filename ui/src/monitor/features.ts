import type { Target } from '../generated/Target';
import { battles } from '../battles/feature';
import { board } from '../board/feature';
import { chronicle } from '../chronicle/feature';
import { houseRules } from '../house-rules/feature';
import { party } from '../party/feature';
import { sharing } from '../sharing/feature';
import { shelf } from '../shelf/feature';
import { story } from '../story/feature';
import { tray } from '../tray/feature';
import { windowActions } from './actions';
import { campaign } from './campaign.svelte';
import type { Action, Feature } from './feature';

/** A function, since features import this file too. Tabs and actions appear in this order. */
export function features(): Feature[] {
  return [board, tray, story, party, battles, chronicle, houseRules, sharing, shelf];
}

/** All that can be done now. */
export function actions(): Action[] {
  const inCampaign = campaign.id ? features().flatMap((feature) => feature.actions?.() ?? []) : [];
  return [...inCampaign, ...windowActions()].filter((action) => action !== false);
}

export function openLink(target: Target) {
  features().some((feature) => feature.openLink?.(target));
}
