import { expect, test } from 'vitest';
import { firstWords } from '../src/features/story/first-words';

test.each([
  ['## A **chart** of [[Vesper]]. %%It is forged.%%\n![[reach.jpg]]', 'A chart of Vesper.'],
  ['Come alone. %%It is a\ntrap', 'Come alone.'],
  ['![[reach.jpg]]', 'reach.jpg'],
  ['%%Only for me%%', 'Only for me'],
  ['***', '***'],
])('%j is called %j', (text, name) => expect(firstWords(text)).toBe(name));
