import { challengeLink } from "@carom/shell";
import { type Puzzle, positionOf, rules } from "./rules/index.ts";

/** A link that opens a game on this board and tray. */
export function positionLinkOf(position: Pick<Puzzle, "board" | "tray">): string {
  const mode = position.board.length === 12 ? "classic" : "compact";
  return challengeLink(rules.id, { setup: { mode, position: positionOf(position) } });
}
