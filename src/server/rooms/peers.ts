/** What is wrong, in words that anyone may be shown. */
export interface Trouble {
  readonly message: string;
  /** Whether players should still be sent to this process. */
  readonly canServe: boolean;
}

/** This process among the others that share its database. */
export interface Peers {
  /** As the database names an owner: the process's id, then its path. */
  readonly self: string;
  /** False only when it is known to be gone. */
  mayBeAlive(owner: string): Promise<boolean>;
  /** Clears away what a former owner left of a room. */
  forget(owner: string, roomId: string): void;
  trouble(): Trouble | undefined;
  close(): Promise<void>;
}

export const pathOf = (owner: string): string => /\/.*/.exec(owner)?.[0] ?? "";
