// Validates a submitted run and computes its score by replaying it.
import { deflateSync, inflateSync } from "node:zlib";
import { dailySeed, dayOf, parse, type Rules, recordingSchema, replay } from "@carom/engine";
import { isPersonalBoard, parsePlayerName, sortKeyOf } from "@carom/scoring";
import * as v from "valibot";
import { RANKED_RULES } from "../games.ts";
import { type ApiErrorCode, type ErrorParams, HttpError } from "../http-error.ts";
import { MAX_DAILY_LATE_HOURS, MAX_RUN_INPUTS, MAX_RUN_MINUTES } from "../limits.ts";
import { hashOf, keySchema } from "../player-key.ts";

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;
/** A date begins this long before UTC's in the Line Islands, and no earlier anywhere. */
const EARLIEST_ZONE_HOURS = 14;

/** Enough to count a submission's inputs before each of them is validated. */
const inputListSchema = v.object({ recording: v.object({ inputs: v.array(v.unknown()) }) });
const submissionSchema = v.object({ recording: recordingSchema, name: v.string(), key: keySchema });

const invalidRun = (code: ApiErrorCode, message: string, params?: ErrorParams): HttpError =>
  new HttpError(422, message, { code, params });

/** A run that has passed validation. */
export interface CheckedRun {
  /** The same for all runs with the same seed and commands. */
  id: string;
  /** The same for all runs with the same seed and outcome, in a game whose rules define one. */
  copyKey: string | null;
  /** A hash of the player's key. */
  player: string;
  name: string;
  game: string;
  version: number;
  board: string;
  /** The date from its setup, if it is a daily. */
  day: string | null;
  score: number;
  sortKey: number;
  /** Its JSON, deflated and in base64. */
  recording: string;
}

/** A stored recording's JSON. */
export const inflateRecording = (recording: string): string =>
  inflateSync(Buffer.from(recording, "base64")).toString();

/** Only a seed's low 32 bits affect a run, so the rest must not change its hash. */
const hashOfRun = (
  { id, version }: { id: string; version: number },
  seed: number,
  content: unknown,
): string => hashOf([id, version, seed >>> 0, content]);

export function copyKeyOf<State>(
  rules: Rules<unknown, State, unknown, unknown>,
  seed: number,
  state: State,
): string | null {
  return rules.copyKey ? hashOfRun(rules, seed, rules.copyKey(state)) : null;
}

function checkDay(day: string, game: string, seed: number, now: number): void {
  const start = Date.parse(day);
  if (Number.isNaN(start) || !new Date(start).toISOString().startsWith(day))
    throw invalidRun("run-illegal", `There is no day ${day}`, { day });
  if (now < start - EARLIEST_ZONE_HOURS * HOUR_MS)
    throw invalidRun("daily-not-begun", `The daily of ${day} has not begun`, { day });
  if (now > start + DAY_MS + MAX_DAILY_LATE_HOURS * HOUR_MS) {
    const message = `The daily of ${day} closed ${MAX_DAILY_LATE_HOURS} hours after that day`;
    throw invalidRun("daily-closed", message, { day, hours: MAX_DAILY_LATE_HOURS });
  }
  if (seed !== dailySeed(game, day))
    throw invalidRun("run-illegal", `That is not the seed of the daily of ${day}`, { day });
}

/** Validates a request's JSON. Throws unless it holds a finished, ranked and legal run. */
export function checkRun(body: unknown, now: number): CheckedRun {
  if (parse(inputListSchema, body, "run").recording.inputs.length > MAX_RUN_INPUTS) {
    const message = `Bad run at recording.inputs: There may be at most ${MAX_RUN_INPUTS}`;
    throw invalidRun("run-too-many-inputs", message, { max: MAX_RUN_INPUTS });
  }
  const { recording, name: rawName, key } = parse(submissionSchema, body, "run");
  const name = parsePlayerName(rawName);
  const { game, version, seed, endedAt } = recording;
  const rules = RANKED_RULES.find(({ id }) => id === game);
  if (!rules) throw invalidRun("no-leaderboard", "That game has no leaderboards");
  const setup = parse(rules.setup, recording.setup, "setup");
  const hasTurns = rules.status(rules.start(setup, seed)).turn !== undefined;
  const maxMinutes = hasTurns ? MAX_RUN_MINUTES.turns : MAX_RUN_MINUTES.realTime;
  if (rules.clock && endedAt > maxMinutes * 60_000)
    throw invalidRun("run-too-long", `A run may last ${maxMinutes} minutes`, { maxMinutes });
  const day = dayOf(setup);
  if (day) checkDay(day, game, seed, now);

  const session = replay(rules, recording);
  const { status } = session;
  const { over, board, score } = status;
  if (!over) throw invalidRun("run-unfinished", "The run is unfinished");
  if (board === undefined || isPersonalBoard(board)) throw invalidRun("run-unranked", "The run is unranked");
  // Nothing in a recording shows that another seat's moves were a bot's, and not the sender's own.
  if (status.winner !== undefined || session.inputs.some(({ seat }) => seat !== 0))
    throw invalidRun(
      "run-unranked",
      "The run is unranked: it has a winner, or inputs from a seat other than 0",
    );
  // The session's own recording omits any fields that the rules ignore.
  const normalised = session.recording();
  const commands = normalised.inputs.map(({ command }) => rules.timeless?.(command) ?? command);
  return {
    id: hashOfRun(rules, seed, commands),
    copyKey: copyKeyOf(rules, seed, session.state),
    player: hashOf(key),
    day: day ?? null,
    sortKey: sortKeyOf(status),
    recording: deflateSync(JSON.stringify(normalised)).toString("base64"),
    name,
    game,
    version,
    board,
    score,
  };
}
