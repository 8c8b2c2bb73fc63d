const RTL = '\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc';
const run = new RegExp(`([${RTL}](?:.*[${RTL}])?)`);

const OPENERS: Record<string, string> = { ')': '(', ']': '[', '”': '“', '»': '«' };

/** Whether this is a closing bracket whose opening one stands among the words. */
function closes(words: string, mark: string): boolean {
  const opener = OPENERS[mark];
  return !!opener && words.split(opener).length > words.split(mark).length;
}

/**
 * Parts one of our sentences around the Hebrew or Arabic in it, so that those words can keep their own order.
 * The second part, if there is one, runs from right to left.
 */
export function byDirection(text: string): string[] {
  const [before = '', words] = text.split(run);
  if (!words) return [before];
  let end = before.length + words.length;
  while (closes(text.slice(before.length, end), text.charAt(end))) end++;
  return [before, text.slice(before.length, end), text.slice(end)];
}
