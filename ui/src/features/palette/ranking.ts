import { fold } from '../../kit/matching';

export interface Rankable {
  label: string;
  /** The name of the thing that it acts on. */
  about?: string;
  keywords?: string;
}

/** Scripts without spaces, where a word can start anywhere. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

const [WHOLE, START, INSIDE] = [0, 10, 100];
const KEYWORD = 4;
const NOT_ITS_FULL_NAME = 2;
const NO_VERB = 1000;

export function wordsOf(text = ''): string[] {
  return (
    fold(text)
      .replaceAll("'", '')
      .match(/[\p{L}\p{M}\p{N}\p{S}]+/gu) ?? []
  );
}

/** How well a typed word fits the best of these. Less is better. */
export function fit(typed: string, words: string[]): number {
  if (words.includes(typed)) return WHOLE;
  if (words.some((word) => word.startsWith(typed))) return START;
  if (!words.some((word) => word.includes(typed))) return Infinity;
  return UNSPACED.test(typed) ? START : INSIDE;
}

function score(line: Rankable, typed: string[]): number {
  const [label, about, keywords] = [wordsOf(line.label), wordsOf(line.about), wordsOf(line.keywords)];
  const verb = typed.map((word) => Math.min(fit(word, label), fit(word, keywords) + KEYWORD));
  const fits = typed.map((word, index) => Math.min(verb[index] ?? Infinity, fit(word, about)));
  // "gate" may find "Investigate", but must never be enough to change it.
  if (line.about && fits.some((it) => it >= INSIDE)) return Infinity;
  const named = (line.about ? about : label).every((word) => typed.includes(word));
  // A name alone leads to the thing, and does nothing to it.
  const onlyName =
    !!line.about && typed.every((word) => fit(word, about) < INSIDE) && verb.some((it) => it >= INSIDE);
  return fits.reduce((sum, it) => sum + it, named ? 0 : NOT_ITS_FULL_NAME) + (onlyName ? NO_VERB : 0);
}

/** The lines that hold every typed word: whole words and exact names first, and otherwise in the given order. */
export function ranked<T extends Rankable>(lines: T[], query: string): T[] {
  const typed = wordsOf(query);
  if (!typed.length) return [];
  return lines
    .map((line) => ({ line, score: score(line, typed) }))
    .filter(({ score }) => score < Infinity)
    .sort((a, b) => a.score - b.score)
    .map(({ line }) => line);
}
