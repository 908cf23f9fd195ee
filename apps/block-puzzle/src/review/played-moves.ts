import { parse, type Recording, Session } from "@carom/engine";
import { positionOf, rules } from "../rules/index.ts";
import type { PlayedMove } from "./costly-moves.ts";

/** A recording's moves with their indexes among its inputs, without those that were undone. */
export function playedMovesOf({ setup, seed, inputs }: Recording): (PlayedMove & { inputIndex: number })[] {
  const session = new Session(rules, setup, seed, { record: false });
  const played: (PlayedMove & { inputIndex: number })[] = [];
  for (const [inputIndex, input] of inputs.entries()) {
    const command = parse(rules.command, input.command, "command");
    if (command.type === "place")
      played.push({ position: positionOf(session.state), move: command, inputIndex });
    if (command.type === "undo") played.pop();
    session.send(command);
  }
  return played;
}
