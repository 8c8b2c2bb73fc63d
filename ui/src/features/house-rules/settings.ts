// Every value of a rule set, with the words that the screen gives it.

import type { RuleSet } from '../../generated/RuleSet';

import type { Origin } from './Origin.svelte';

/** The Objective Table's. */
export const COLUMNS = [
  { key: 'segments', label: 'Segments', type: 'number' },
  { key: 'die', label: 'Faces of the die', type: 'number' },
  { key: 'success_loss', label: 'Stability lost on a Success', type: 'text' },
  { key: 'failure_loss', label: 'Stability lost on a Failure', type: 'text' },
] as const;

type Group = Exclude<keyof RuleSet, 'format' | 'difficulty'>;

/** Its type asks for a label for each value, so that a new one cannot be left off the screen. */
type Groups = {
  [G in Group]: { title: string; origin: Origin; signed?: true; labels: Record<keyof RuleSet[G], string> };
};

export const groups: Groups = {
  tests: {
    title: 'Tests on a d100',
    origin: 'default',
    labels: {
      doubles_count: 'Doubles make a Crit or a Fumble',
      one_always_crits: '1 is always a Crit',
      hundred_always_fumbles: '100 is always a Fumble',
      activity_segments: 'Segments that an Activity test moves',
    },
  },
  stability: {
    title: 'Stability',
    origin: 'default',
    labels: {
      starting: 'Starting Stability',
      maximum: 'Highest Stability',
      shaken_at: 'Shaken by a loss of',
    },
  },
  legends: { title: 'Rewards', origin: 'default', labels: { skill_cap: 'Legend skill stops at' } },
  double_down: {
    title: 'Double Down',
    origin: 'ruling',
    labels: { resets_progress: 'The tracker starts again from zero', after_fumble: 'A Fumble offers it too' },
  },
  steps: {
    title: 'Offered to a parent',
    origin: 'default',
    signed: true,
    labels: { completed: 'When a step is completed', failed: 'When a step fails' },
  },
  battles: {
    title: 'Segments after a battle',
    origin: 'default',
    signed: true,
    labels: {
      decisive_victory: 'Decisive victory',
      victory: 'Victory',
      draw: 'Draw',
      defeat: 'Defeat',
      decisive_defeat: 'Decisive defeat',
      decisive_lead: 'Decisive with a lead in VP of',
      decisive_ratio: 'And this many times the loser’s VP',
    },
  },
};

/** The values of one group, by key. They are the rule set's own, so a form can bind to them. */
export function valuesOf(rules: RuleSet, group: string): Record<string, number | boolean> {
  return rules[group as Group];
}
