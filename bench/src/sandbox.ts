import type { Table } from "./suite.ts";
export const sandbox = (): Table => ({});
