export { type Board, findBoard, type GameScoring, isPersonalBoard, type Mode, unitOfMode } from "./boards.ts";
export * from "./deprecated.ts";
export { MEDALS, type Medal, medalOf } from "./medals.ts";
export {
  type HeadToHead,
  headToHead,
  headToHeadRecords,
  MATCH_END_REASONS,
  type MatchOutcome,
  type MatchSummary,
  type OnlineMatch,
  outcomeOf,
} from "./online-match.ts";
export { PlayerNameError, type PlayerNameErrorCode, parsePlayerName } from "./player-name.ts";
export { accuracy, comboScores } from "./points.ts";
export {
  bestRunOf,
  bestRunPerBoard,
  POINTS_UNIT,
  type Run,
  type ScoreUnit,
  type Standing,
  sortKeyOf,
  standingOf,
} from "./runs.ts";
export { streakOf } from "./streak.ts";
