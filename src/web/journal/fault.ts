export type Fault = "too-large" | "foreign" | "version" | "entry" | "round" | "mistake";
