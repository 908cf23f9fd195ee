// The view in a room. A player sees the match through the prediction's display.
import type { Stage, View } from "@carom/shell";
import type { Command, Match, MatchEvent, Setup } from "../rules/index.ts";
import { pucksOf } from "../rules/match.ts";
import { createView } from "./index.ts";
import { createMatchSource } from "./match-source.ts";
import { PredictionDisplay } from "./prediction-display.ts";

export function createOnlineView(stage: Stage<Setup, Match, Command, MatchEvent>): View<MatchEvent> {
  const { prediction } = stage;
  const source = createMatchSource(stage);
  if (!prediction) return createView(stage, source);
  // Each puck is shown at a time of its own.
  const displays = pucksOf(stage.state).map(
    (_, index) => new PredictionDisplay(prediction, source.nearSeat, undefined, index === 1),
  );
  return createView(stage, {
    ...source,
    match: prediction.confirmedState,
    isPredicted: true,
    advance: (elapsedMs) => displays.flatMap((display) => display.advance(elapsedMs)),
    positions: () => ({ ...displays[0].positions, second: displays.at(1)?.positions.puck }),
    targetOf: (seat) => prediction.unsent.at(-1) ?? source.targetOf(seat),
  });
}
