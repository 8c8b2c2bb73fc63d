/** The words of anything thrown: Rust's errors are `{code, message}`. */
export function messageOf(error: unknown): string {
  return String(typeof error === 'object' && error !== null && 'message' in error ? error.message : error);
}

/** Runs what a form or button asks for, and keeps the refusal to show beside it. */
export class Attempt {
  refusal = $state<string>();
  busy = $state(false);

  /** Resolves to whether it went through. A second press while the first is under way is dropped. */
  async run(work: () => unknown): Promise<boolean> {
    if (this.busy) return false;
    this.busy = true;
    try {
      await work();
      this.refusal = undefined;
      return true;
    } catch (error) {
      this.refusal = messageOf(error);
      return false;
    } finally {
      this.busy = false;
    }
  }
}
