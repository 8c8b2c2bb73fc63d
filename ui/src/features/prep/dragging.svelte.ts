// Ordering a list by dragging. It follows the pointer itself, as the window keeps the system's drags for files.

/** Within this many pixels of the screen's edge, the list scrolls. */
const EDGE = 48;
const PIXELS_A_FRAME = 12;

export class Dragging {
  /** The item that is held, by its place. */
  from = $state<number>();
  /** Where it would be if it were let go now. */
  to = $state(0);
  /** How far it has been carried, in pixels. */
  offset = $state(0);
  #ondrop: (from: number, to: number) => Promise<unknown>;

  constructor(ondrop: (from: number, to: number) => Promise<unknown>) {
    this.#ondrop = ondrop;
  }

  /** Call it when the grip of the item at `from` in `list` is pressed. Esc puts the item back. */
  start(event: PointerEvent, list: HTMLElement, from: number) {
    if (event.button !== 0 || this.from !== undefined) return;
    const screen = list.closest('main') ?? document.documentElement;
    const within = (y: number) => y - list.getBoundingClientRect().top;
    const middles = [...list.children]
      .map((item) => item.getBoundingClientRect())
      .map(({ top, height }) => within(top + height / 2));
    const held = within(event.clientY);
    const listening = new AbortController();
    let y = event.clientY;

    const follow = () => {
      this.offset = Math.max(-held, Math.min(within(y), list.offsetHeight) - held);
      this.to = middles.filter((middle, at) => at !== from && middle < within(y)).length;
    };
    const scroll = () => {
      if (listening.signal.aborted) return;
      const { top, bottom } = screen.getBoundingClientRect();
      if (y !== event.clientY)
        screen.scrollBy(0, y < top + EDGE ? -PIXELS_A_FRAME : y > bottom - EDGE ? PIXELS_A_FRAME : 0);
      follow();
      requestAnimationFrame(scroll);
    };
    const end = async (dropped: boolean) => {
      listening.abort();
      if (dropped) await this.#ondrop(from, this.to);
      this.from = undefined;
    };
    const cancel = (key: KeyboardEvent) => {
      if (key.key !== 'Escape') return;
      key.preventDefault();
      void end(false);
    };

    const options = { signal: listening.signal, capture: true };
    addEventListener('pointermove', ({ clientY }) => [(y = clientY), follow()], options);
    addEventListener('pointerup', () => end(true), options);
    addEventListener('pointercancel', () => end(false), options);
    addEventListener('keydown', cancel, options);
    this.from = from;
    scroll();
  }
}
