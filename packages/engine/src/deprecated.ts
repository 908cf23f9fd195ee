export {
  /** @deprecated Use `integerSchema`. */
  integerSchema as whole,
  /** @deprecated Use `rangeSchema`. */
  rangeSchema as within,
} from "./number-schemas.ts";
export {
  /** @deprecated Use `randomBetween`. */
  randomBetween as between,
  /** @deprecated Use `randomDirection`. */
  randomDirection as direction,
  /** @deprecated Use `randomFloat`. */
  randomFloat as uniform,
  /** @deprecated Use `randomIntBelow`. */
  randomIntBelow as integerBelow,
} from "./random.ts";
export {
  /** @deprecated Use `ReplayOutcome`. */
  type ReplayOutcome as Ending,
  /** @deprecated Use `replayOutcomeOf`. */
  replayOutcomeOf as endingOf,
} from "./replay-outcome.ts";
