/** What a real die showed, as typed. Its highest face may read 0 or 00. Empty leaves the roll to the app. */
export function typedRoll(text: string, faces: number): number | undefined {
  const shown = text.trim();
  if ((faces === 100 && shown === '00') || (faces === 10 && shown === '0')) return faces;
  return typedNumber(shown);
}

/** Empty gives nothing, and anything but a whole number is refused. */
export function typedNumber(text: string): number | undefined {
  const digits = text.normalize('NFKC').trim().replace('−', '-');
  if (digits === '') return;
  if (!/^[+-]?\d{1,9}$/.test(digits))
    throw new Error(`“${text.trim()}” is not a whole number that can be used here.`);
  return Number(digits);
}
