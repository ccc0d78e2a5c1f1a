/** Gives events to listeners in order. A listener may cause more events, which then join the queue. */
export class Emitter<Event> {
  readonly #listeners = new Set<(event: Event) => void>();
  readonly #queue: Event[] = [];
  #isEmitting = false;

  get hasListeners(): boolean {
    return this.#listeners.size > 0;
  }

  /** Returns a function that unsubscribes. */
  subscribe(listener: (event: Event) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** If a listener throws, the first error is thrown again after every listener has had every event. */
  emit(events: readonly Event[]): void {
    this.#queue.push(...events);
    if (this.#isEmitting) return;
    this.#isEmitting = true;
    const errors: unknown[] = [];
    for (let event = this.#queue.shift(); event; event = this.#queue.shift()) {
      for (const listener of this.#listeners) {
        try {
          listener(event);
        } catch (error) {
          errors.push(error);
        }
      }
    }
    this.#isEmitting = false;
    if (errors.length > 0) throw errors[0];
  }
}
