/** An array to be filled on demand. Reading one that is too short would undo the optimisation of the reader. */
export const emptySlots = <Item>(length: number): (Item | undefined)[] => new Array(length).fill(undefined);
