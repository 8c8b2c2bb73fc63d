// Numbers as people type them at a gaming table.

/** `1,000`, `1.000`, `1 000` or `1'000`. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([ ,.'’])\d{3}(\1\d{3})*$/;
const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/;
const FRACTION = /^(?:(\d+)[ -]+)?(\d+) ?[/⁄] ?([1-9]\d*)$/;
const UNIT = / ?(["”%]|''|′′|in|inch|inches|pts?|points?|vp)$/i;

/**
 * Nothing for an empty box. What is no number stays as text, so that the refusal can quote it.
 * In a whole number a comma groups thousands; in a measure such as inches it is the decimal point.
 */
export function typedNumber(text: string, kind: 'whole' | 'decimal' = 'whole'): number | string | undefined {
  if (!text.trim()) return undefined;
  const plain = text
    // Unicode's folding would make 61/2 of 6½, and 62 of 6².
    .replace(/\p{No}/gu, ' $&')
    .normalize('NFKC')
    .replace(/[‐-―−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(UNIT, '');
  if (kind === 'whole' && GROUPED.test(plain)) return Number(plain.replace(/[^\d+-]/g, ''));
  const [, whole = '0', above, below] = FRACTION.exec(plain) ?? [];
  const number = below
    ? Number(whole) + Number(above) / Number(below)
    : DECIMAL.test(plain) && Number(plain.replace(',', '.'));
  return number !== false && Number.isFinite(number) ? number : text;
}
