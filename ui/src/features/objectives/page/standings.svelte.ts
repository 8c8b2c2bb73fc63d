import type { SeenObjective } from '../../../generated/SeenObjective';
import type { Standing } from '../../../generated/Standing';
import { asked } from '../../../core/asked.svelte';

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
  #answer = asked('standings');
  /** Unset until Rust has answered. */
  all = $derived(this.#answer.current);
  #steps = $derived(byParent(this.all ?? []));

  find(id: string | null): Standing | undefined {
    return this.all?.find(({ objective }) => objective.id === id);
  }

  /** The steps toward an objective, or with `null` those at the top. */
  steps(parent: string | null): SeenObjective[] {
    return this.#steps.get(parent) ?? [];
  }
}
