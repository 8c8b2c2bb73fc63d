// The rules reference. The numbers in it are those that the campaign plays by.

import type { RuleSet } from '../../generated/RuleSet';
import { counted, signed } from '../../kit/words';
import type { Origin } from './Origin.svelte';

interface Topic {
  title: string;
  points: [Origin, string][];
}

export function topics({ tests, legends, stability, double_down, steps }: RuleSet): Topic[] {
  const special = [
    tests.doubles_count && 'Doubles turn a success into a Crit and a failure into a Fumble.',
    tests.one_always_crits && '1 is always a Crit.',
    tests.hundred_always_fumbles && '100 is always a Fumble.',
  ];
  return [
    {
      title: 'Objectives',
      points: [
        [
          'published',
          'Players choose a goal too big for one roll. The Monitor gives it a difficulty and traits, and says what failing will cost.',
        ],
        [
          'published',
          'A Challenging objective has 6 segments and a d6. One die serves for the Progress Test and for the reward.',
        ],
        ['default', 'The other trackers and dice, and every Stability loss, are in the house rules.'],
        [
          'published',
          'A material objective can become impossible. A timely one fails when its limit passes, or when it would drop below zero. An immaterial one has no way of its own to fail.',
        ],
        [
          'ruling',
          'Material and immaterial exclude each other. When a countdown reaches zero, the Monitor fails the objective, tests it or extends it.',
        ],
        [
          'ruling',
          'Traits, difficulty and Legends can change in play. A difficulty lowered until the tracker is full completes it.',
        ],
      ],
    },
    {
      title: 'Progress',
      points: [
        [
          'published',
          'The Monitor fills segments for decisive action or help gained, and erases them for dithering or help lost. A full tracker completes the objective.',
        ],
        [
          'published',
          'An Activity test is a d100, at or under its target. Success fills and failure erases, twice over on a Crit or a Fumble. An Activity may demand a minimum difficulty.',
        ],
        [
          'default',
          [`A test moves ${counted(tests.activity_segments, 'segment')}.`, ...special.filter(Boolean)].join(
            ' ',
          ),
        ],
      ],
    },
    {
      title: 'The Progress Test',
      points: [
        [
          'published',
          'To settle an objective early, roll its die. Under the filled segments is a Success, and equal to them a Crit, with a helpful twist.',
        ],
        [
          'published',
          'Over them is a Failure: the Legends Give Up, or Double Down, and go on under a new name, one difficulty higher, with no Stability Test.',
        ],
        [
          'published',
          'A roll equal to the tracker’s size is a Fumble. It fails, with a harmful twist, and the Stability Test is an automatic Failure.',
        ],
        [
          'ruling',
          `Double Down ${double_down.resets_progress ? 'empties the tracker' : 'keeps the filled segments'}, and a Fumble ${double_down.after_fumble ? 'offers it too' : 'does not offer it'}. A Legendary objective cannot Double Down. A roll over the tracker’s size is a Fumble too.`,
        ],
      ],
    },
    {
      title: 'Endings',
      points: [
        [
          'published',
          'On completion, each contributing Legend adds a roll of the die to their Legend skill.',
        ],
        ['default', `Legend skill stops at ${legends.skill_cap}.`],
        [
          'published',
          'On failure the consequence comes true, and a Stability Test follows. Any objective can be abandoned, which fails it.',
        ],
        [
          'ruling',
          'An objective’s own Legends make that test. They share the reward with anyone who made an Activity test for it.',
        ],
        [
          'ruling',
          'An ended objective can be reopened, short of full. Points gained or lost stay, and nobody is rewarded twice.',
        ],
      ],
    },
    {
      title: 'Stability',
      points: [
        [
          'default',
          `It runs from 0 to ${stability.maximum}, and starts at ${stability.starting}. The test is a d100 against it.`,
        ],
        [
          'default',
          'A Crit costs nothing, a Success or a Failure costs what the Objective Table says, and a Fumble costs the most that a Failure could.',
        ],
        [
          'default',
          `Losing ${stability.shaken_at} or more at once leaves a Legend Shaken, and reaching 0 leaves them Broken. Either may bring a lasting condition.`,
        ],
      ],
    },
    {
      title: 'Overlapping objectives',
      points: [
        ['published', 'An objective can be a step toward a larger one.'],
        ['ruling', 'A step has one parent, and steps never form a loop.'],
        [
          'default',
          `The Monitor is offered ${signed(steps.completed)} on the parent when a step is completed, and ${signed(steps.failed)} when it fails.`,
        ],
      ],
    },
  ];
}
