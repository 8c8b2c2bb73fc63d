const region = document.createElement('div');
region.className = 'visually-hidden';
region.setAttribute('aria-live', 'polite');
document.body.append(region);

/** Has a screen reader say this. */
export function announce(words: string) {
  const line = document.createElement('p');
  line.textContent = words;
  // Even unseen text makes a frame slower, so it waits until the result itself is painted.
  setTimeout(() => region.replaceChildren(line), 50);
}
