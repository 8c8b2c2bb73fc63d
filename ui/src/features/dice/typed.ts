import { Refused } from '../../kit/attempt.svelte';

/** Wide digits and typographic dashes as plain ones. */
function plain(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/^\s*([+-]?)\s*/, '$1')
    .trim();
}

/** Empty gives nothing, and anything but a whole number is refused, as the fault of `field`. */
export function typedNumber(text: string, field?: string): number | undefined {
  const digits = plain(text);
  if (digits === '') return;
  if (!/^[+-]?\d{1,9}$/.test(digits))
    throw new Refused(`“${text.trim()}” is not a whole number that can be used here.`, field);
  return Number(digits);
}

/** Whether a number was typed with its sign, as a change. */
export function isSigned(text: string): boolean {
  return /^[+-]/.test(plain(text));
}

/** What a real die showed, as typed. Its highest face may read 0 or 00. Empty leaves the roll to the app. */
export function typedRoll(text: string, faces: number, field = 'roll'): number | undefined {
  const shown = plain(text);
  if ((faces === 100 && shown === '00') || (faces === 10 && shown === '0')) return faces;
  return typedNumber(text, field);
}

/** Whether these digits can only be a whole face. On a d10, 1 may be the start of 10. */
export function isWholeFace(digits: string, faces: number): boolean {
  return Number(digits) * 10 > faces || digits === '0';
}
