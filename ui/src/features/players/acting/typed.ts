import { Refused } from '../../../kit/attempt.svelte';

/** A typed number, or nothing for an empty box. A d100 shows 100 as "00". */
export function typedNumber(text: string, field: string, die?: number): number | undefined {
  const plain = text.normalize('NFKC').replace('−', '-').trim();
  if (!plain) return undefined;
  if (!/^[+-]?\d{1,9}$/.test(plain)) throw new Refused(`“${text.trim()}” is not a whole number.`, field);
  return die === 100 && /^00+$/.test(plain) ? 100 : Number(plain);
}
