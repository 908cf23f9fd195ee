// A routine as the data of a link.
import { parse } from "@carom/engine";
import { packLink, readDocument, unpackLink } from "@carom/storage";
import { type Routine, routineSchema } from "./routine.ts";

const [FORMAT, VERSION] = ["carom-routine", 1];

/** The longest routine is far below a link's limit. */
export const packRoutine = (routine: Routine): string =>
  packLink(JSON.stringify({ format: FORMAT, version: VERSION, ...routine })) ?? "";

/** Throws if the data is damaged, or is not a routine that this version can play. */
export const unpackRoutine = (data: string): Routine =>
  parse(routineSchema, readDocument(unpackLink(data), FORMAT, VERSION), "routine");
