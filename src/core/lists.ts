// Every round copies a few dozen short lists. These loops allocate once, at the right size, and are several
// times faster in V8 than spread, `slice` and `with`.

export function appended<T>(items: readonly T[], item: T): T[] {
  const copy = new Array<T>(items.length + 1);
  for (let index = 0; index < items.length; index++) copy[index] = items[index] as T;
  copy[items.length] = item;
  return copy;
}

export function prepended<T>(item: T, items: readonly T[]): T[] {
  const copy = new Array<T>(items.length + 1);
  copy[0] = item;
  for (let index = 0; index < items.length; index++) copy[index + 1] = items[index] as T;
  return copy;
}

export function copied<T>(items: readonly T[], length = items.length): T[] {
  const copy = new Array<T>(length);
  for (let index = 0; index < length; index++) copy[index] = items[index] as T;
  return copy;
}

/** `first`, then `second` from the place `start` on. */
export function joined<T>(first: readonly T[], second: readonly T[], start: number): T[] {
  const copy = new Array<T>(first.length + second.length - start);
  let place = 0;
  for (; place < first.length; place++) copy[place] = first[place] as T;
  for (let index = start; index < second.length; index++) copy[place++] = second[index] as T;
  return copy;
}

export function replaced<T>(items: readonly T[], index: number, item: T): T[] {
  const copy = copied(items);
  copy[index] = item;
  return copy;
}
