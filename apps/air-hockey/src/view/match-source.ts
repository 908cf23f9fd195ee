import type { Point } from "@carom/physics";
import type { Stage } from "@carom/shell";
import type { Command, Match, Setup } from "../rules/index.ts";
import { type Positions, positionsOf } from "../rules/interpolation.ts";
import type { Seat } from "../rules/table.ts";

/** What the view reads and sends commands to, whether the match is local or online. */
export interface MatchSource extends Pick<Stage<Setup, Match, Command>, "host" | "signal" | "play" | "send"> {
  /** For the score and the clocks. */
  readonly match: Match;
  /** The seat whose goal is at the bottom of a tall screen, and on the left of a wide one. */
  readonly nearSeat: Seat;
  /** Whether two people play at this screen. */
  readonly isSharedScreen: boolean;
  positions(blend: number): Positions;
  /** Where a mallet is heading. */
  targetOf(seat: Seat): Point;
}

export function createLocalSource(stage: Stage<Setup, Match, Command>): MatchSource {
  const { host, signal, state: match } = stage;
  return {
    host,
    signal,
    match,
    nearSeat: 0,
    isSharedScreen: stage.setup.mode === "two-players",
    play: (sound, options) => stage.play(sound, options),
    send: (command, options) => stage.send(command, options),
    positions: (blend) => positionsOf(match, blend),
    targetOf: (seat) => match.mallets[seat].target,
  };
}

/** Converts between table and view coordinates, in either direction. Seat 1 sees the table rotated by 180°. */
export const orientToNearSeat = ({ nearSeat }: MatchSource, { x, y }: Point): Point =>
  nearSeat === 0 ? { x, y } : { x: -x, y: -y };
