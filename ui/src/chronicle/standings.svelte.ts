import type { SeenObjective } from '../generated/SeenObjective';
import type { Standing } from '../generated/Standing';
import { call } from '../monitor/backend';
import { campaign } from '../monitor/campaign.svelte';
import { orNotify } from '../monitor/stage.svelte';

export function isOpen({ status }: SeenObjective): boolean {
  return status === 'active' || status === 'deciding';
}

function byParent(standings: Standing[]): Map<string | null, SeenObjective[]> {
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- It is never changed once it is made.
  const steps = new Map<string | null, SeenObjective[]>();
  for (const { objective } of standings) {
    const siblings = steps.get(objective.parent) ?? [];
    siblings.push(objective);
    steps.set(objective.parent, siblings);
  }
  return steps;
}

/** Every objective that has been in play, kept fresh for as long as the component that makes this lives. */
export class Standings {
  /** Unset until Rust has answered. */
  all = $state.raw<Standing[]>();
  #steps = $derived(byParent(this.all ?? []));

  constructor() {
    $effect(() => {
      void campaign.revision;
      void orNotify(async () => (this.all = await call<Standing[]>('standings')));
    });
  }

  find(id: string | null): Standing | undefined {
    return this.all?.find(({ objective }) => objective.id === id);
  }

  /** The steps toward an objective, or with `null` those at the top. */
  steps(parent: string | null): SeenObjective[] {
    return this.#steps.get(parent) ?? [];
  }
}
