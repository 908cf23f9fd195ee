// The history entry remembers whose results are on screen, so that a reload or Back shows them again.

import { RUN_INFO_FIELDS, type RunInfo } from "@carom/storage";
import * as v from "valibot";
import { readHistoryState, writeHistoryState } from "../navigation.ts";

const keyOf = (game: string): string => `${game}:results`;

export const readShownResults = (game: string): RunInfo | undefined =>
  readHistoryState(keyOf(game), v.object(RUN_INFO_FIELDS));

export const writeShownResults = (game: string, info: RunInfo | undefined): void =>
  writeHistoryState({ [keyOf(game)]: info });
