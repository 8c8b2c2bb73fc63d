/** What the Monitor can do within a text. Without these it is only read. */
export interface ProseActions {
  /** Resolves once the box is stored as ticked or cleared, and rejects if it is not. */
  tick?: (number: number, done: boolean) => Promise<unknown>;
  /** For a link that names nothing. */
  makePage?: (name: string) => void;
}

/** Wakes the check boxes and unknown links in Rust's HTML, and gives the way to let go of them. */
export function wake(root: HTMLElement, { tick, makePage }: ProseActions) {
  const stop = new AbortController();
  const { signal } = stop;
  for (const box of tick ? root.querySelectorAll('input') : []) {
    box.disabled = false;
    const changed = () => tick?.(Number(box.dataset.box), box.checked);
    box.addEventListener('change', () => void changed()?.catch(() => (box.checked = box.defaultChecked)), {
      signal,
    });
  }
  for (const link of makePage ? root.querySelectorAll<HTMLElement>('.missing') : []) {
    const { name } = link.dataset;
    if (!name) continue;
    Object.assign(link, { role: 'button', tabIndex: 0, title: `Make the page “${name}”` });
    link.addEventListener('click', () => makePage?.(name), { signal });
    link.addEventListener('keydown', ({ key }) => key === 'Enter' && makePage?.(name), { signal });
  }
  return () => stop.abort();
}
