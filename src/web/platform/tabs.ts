/** Locks are shared by a whole origin, which may serve several copies of the app. */
const LOCK = `upcard:tab:${new URL(".", location.href).pathname}`;

/** The browser lets go of the lock when the tab closes, however it closes. */
export function countThisTab(): void {
  navigator.locks.request(LOCK, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
}

export async function isOnlyTab(): Promise<boolean> {
  const { held = [] } = await navigator.locks.query();
  return held.filter(({ name }) => name === LOCK).length === 1;
}
