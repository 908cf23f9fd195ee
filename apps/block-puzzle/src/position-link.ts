import { challengeLink } from "@carom/shell";
import { type Puzzle, positionOf, rules } from "./rules/index.ts";

/** A link that opens a game on this board and tray. */
export function positionLinkOf(position: Pick<Puzzle, "board" | "tray">, isRelaxed = false): string {
  const size = position.board.length;
  const setup = isRelaxed ? { mode: "relaxed", size } : { mode: size === 12 ? "classic" : "compact" };
  return challengeLink(rules.id, { setup: { ...setup, position: positionOf(position) } });
}
