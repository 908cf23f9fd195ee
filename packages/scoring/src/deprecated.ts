export {
  /** @deprecated Use `parsePlayerName`. */
  parsePlayerName as readName,
} from "./player-name.ts";
export {
  /** @deprecated Use `comboScores`. */
  comboScores as comboLadder,
} from "./points.ts";
export {
  /** @deprecated Use `bestRunOf`. */
  bestRunOf as bestOf,
  /** @deprecated Use `bestRunPerBoard`. */
  bestRunPerBoard as bestsOf,
  /** @deprecated Use `POINTS_UNIT`. */
  POINTS_UNIT as POINTS,
  /** @deprecated Use `ScoreUnit`. */
  type ScoreUnit as Unit,
  /** @deprecated Use `sortKeyOf`. */
  sortKeyOf as meritOf,
} from "./runs.ts";
