// The hub loads this file, so it reads a saved drill's name without the setup's schema.
import { readStored } from "@carom/storage";
import * as v from "valibot";
import { m } from "#messages";
import { parseCustomBoard } from "./rules/boards.ts";

/** A saved drill is stored under this and its name in lower case. */
export const SAVED_DRILL_PREFIX = "aim-trainer:drill:";

/** The name of a named drill's board. Its id is in lower case, so the spelling comes from the saved drill. */
export function formatCustomBoard(id: string): string {
  const board = parseCustomBoard(id);
  if (!board) return id;
  const { name } = readStored(SAVED_DRILL_PREFIX + board.name, v.object({ name: v.string() })) ?? board;
  return board.device === "touch" ? m.board_custom_touch({ name }) : m.board_custom({ name });
}
