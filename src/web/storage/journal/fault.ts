export type Fault =
  "too-large" | "foreign" | "version" | "checksum" | "table" | "entry" | "round" | "mistake";
