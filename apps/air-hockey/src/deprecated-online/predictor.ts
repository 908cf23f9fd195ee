import type { Predictor as NetplayPredictor } from "@carom/netplay";
import type { Point } from "@carom/physics";
import type { Command, Match, MatchEvent, Setup } from "../rules/index.ts";
import type { Positions } from "../rules/interpolation.ts";
import { STEP_MS } from "../rules/mallet.ts";
import type { Seat } from "../rules/table.ts";
import { type Hindsight, PredictionDisplay } from "../view/prediction-display.ts";

type Replica = NetplayPredictor<Setup, Match, Command, MatchEvent>;

/** Netplay's predictor and hockey's display of it, under the names that `Connection.predictor` was released with. */
export class Predictor {
  readonly seat: Seat;
  readonly replica: Replica;
  readonly display: PredictionDisplay;

  constructor(replica: Replica, seat: Seat, hindsight: Hindsight | undefined) {
    this.seat = seat;
    this.replica = replica;
    this.display = new PredictionDisplay(replica, seat, hindsight);
  }

  get confirmed(): Match {
    return this.replica.confirmedState;
  }

  get foreseen(): Match {
    return this.replica.state;
  }

  get places(): Positions {
    return this.display.positions;
  }

  /** In steps, as is `shown`. */
  get present(): number {
    return this.replica.presentMs / STEP_MS;
  }

  get shown(): number {
    return this.display.shownMs / STEP_MS;
  }

  get correction(): number {
    return this.display.correction;
  }

  get target(): Point {
    return this.replica.unsent.at(-1) ?? this.foreseen.mallets[this.seat].target;
  }

  steer(command: Command): void {
    this.replica.send(command);
  }
}
