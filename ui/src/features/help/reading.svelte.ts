/** A page's path, and perhaps `#` and a heading. The manual opens again where it was closed. */
export const reading = $state({ place: 'README.md' });
