import type { Point } from "@carom/physics";
import type { Stage } from "@carom/shell";
import type { Command, Match, MatchEvent, Setup } from "../rules/index.ts";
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
  /** Whether events come from `advance`, in time with what is drawn, and not from the stage. */
  readonly isPredicted: boolean;
  /** Plays a frame of a predicted match, and returns its events. */
  advance(elapsedMs: number): MatchEvent[];
  positions(blend: number): Positions;
  /** Where a mallet is heading. */
  targetOf(seat: Seat): Point;
}

/** A match that is shown as its state is: one on this device, a replay, or a spectator's. */
export function createMatchSource(stage: Stage<Setup, Match, Command, MatchEvent>): MatchSource {
  const { host, signal, state } = stage;
  return {
    host,
    signal,
    match: state,
    nearSeat: stage.seat === 1 ? 1 : 0,
    isSharedScreen: stage.seat === undefined && stage.setup.mode === "two-players",
    isPredicted: false,
    play: (sound, options) => stage.play(sound, options),
    send: (command, options) => stage.send(command, options),
    advance: () => [],
    positions: (blend) => positionsOf(state, blend),
    targetOf: (seat) => state.mallets[seat].target,
  };
}

/** Converts between table and view coordinates, in either direction. Seat 1 sees the table rotated by 180°. */
export const orientToNearSeat = ({ nearSeat }: MatchSource, { x, y }: Point): Point =>
  nearSeat === 0 ? { x, y } : { x: -x, y: -y };
