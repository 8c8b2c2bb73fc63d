import type { Visibility } from '../../generated/Visibility';

const LOOSEST_FIRST: Visibility[] = ['public', 'veiled', 'personal', 'secret'];

export interface Seen {
  visibility: Visibility;
  legends: string[];
}

/** Who sees a new objective once it is given a parent. What was `chosen` stays, and the rest never loosens. */
export function underParent(
  form: Seen,
  chosen: Record<keyof Seen, boolean>,
  inherited: Seen & { when_seen: Visibility },
): Seen {
  const tighter = LOOSEST_FIRST.indexOf(inherited.visibility) > LOOSEST_FIRST.indexOf(form.visibility);
  const forFew = inherited.when_seen === 'personal';
  return {
    visibility: tighter && !chosen.visibility ? inherited.visibility : form.visibility,
    legends: forFew && !chosen.legends ? [...inherited.legends] : form.legends,
  };
}
