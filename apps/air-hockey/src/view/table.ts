import type { Point } from "@carom/physics";
import type { Stage } from "@carom/shell";
import type { Command, Match, Setup } from "../rules/index.ts";
import { type Places, placesOf } from "../rules/places.ts";
import type { Seat } from "../rules/table.ts";

/** A match as the view needs it, whether it is played here or on a server. */
export interface Table extends Pick<Stage<Setup, Match, Command>, "host" | "signal" | "play" | "send"> {
  /** For the score and the clocks. */
  readonly match: Match;
  /** Whose goal is at the bottom of a tall screen, and on the left of a wide one. */
  readonly near: Seat;
  /** Whether two people play at this screen. */
  readonly shared: boolean;
  places(blend: number): Places;
  /** Where a mallet is heading. */
  targetOf(seat: Seat): Point;
}

export function localTable(stage: Stage<Setup, Match, Command>): Table {
  const { host, signal, state: match } = stage;
  return {
    host,
    signal,
    match,
    near: 0,
    shared: stage.setup.mode === "two-players",
    play: (sound, options) => stage.play(sound, options),
    send: (command, options) => stage.send(command, options),
    places: (blend) => placesOf(match, blend),
    targetOf: (seat) => match.mallets[seat].target,
  };
}

/** Between the table and the picture of it, either way: for seat 1 that is turned half round. */
export const facing = ({ near }: Table, { x, y }: Point): Point => (near === 0 ? { x, y } : { x: -x, y: -y });
