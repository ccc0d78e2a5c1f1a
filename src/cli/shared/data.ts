import type { StoreOptions } from "../../server/store/open.ts";

export interface DataFlag {
  readonly data?: string;
}

/** The database that a server started in the same way would use. */
export function chooseStore({ data }: DataFlag): StoreOptions {
  const databaseUrl = process.env.DATABASE_URL;
  if (databaseUrl && data !== undefined) console.error("DATABASE_URL is set, so --data is not used.");
  return { data, databaseUrl };
}
