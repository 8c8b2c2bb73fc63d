const region = document.createElement('div');
region.className = 'visually-hidden';
region.setAttribute('aria-live', 'polite');
document.body.append(region);

/** Has a screen reader say this. */
export function announce(words: string) {
  const line = document.createElement('p');
  line.textContent = words;
  region.replaceChildren(line);
}
