const RTL = '\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc';
const run = new RegExp(`([${RTL}](?:.*[${RTL}])?)`);

/**
 * Parts one of our sentences around the Hebrew or Arabic in it, so that those words can keep their own order.
 * The second part, if there is one, runs from right to left.
 */
export function byDirection(text: string): string[] {
  return text.split(run);
}
