import { dayOf, type Session } from "@carom/engine";
import type { Run } from "@carom/scoring";
import {
  deleteSave,
  firstAttemptId,
  type RunInfo,
  type RunResult,
  recordFirstAttempts,
  SaveWriter,
  unstoredRunIds,
} from "@carom/storage";
import type { Manifest } from "../manifest.ts";

/** A game against the clock is also saved this often between commands. */
const SAVE_EVERY_MS = 1000;

/** Whether a run is the one ranked try at a daily, or will be once play begins. */
export const isRankedDaily = ({ practice }: RunInfo, setup: unknown): boolean =>
  !practice && dayOf(setup) !== undefined;

/** Keeps one run in the browser's storage: its save while it lasts, if its game has saves, and then its result. */
export class RunSaver<Setup, State, Command, Event> {
  readonly info: RunInfo;
  /** Whether the storage refused the last save. */
  hasFailed = false;
  readonly #session: Session<Setup, State, Command, Event>;
  readonly #saving: { slot: string; writer: SaveWriter } | undefined;
  /** The daily's board, if this run is the ranked try at one. */
  readonly #dailyBoard: string | undefined;
  #savedMs: number;
  #savedInputCount: number;

  constructor(info: RunInfo, session: Session<Setup, State, Command, Event>, slot: string | undefined) {
    this.info = info;
    this.#session = session;
    this.#saving = slot === undefined ? undefined : { slot, writer: new SaveWriter(info.id) };
    this.#dailyBoard = isRankedDaily(info, session.setup) ? session.status.board : undefined;
    this.#savedMs = session.now;
    this.#savedInputCount = session.inputs.length;
  }

  /** Whether the run can be left, and continued later. */
  get isSaved(): boolean {
    return this.#saving !== undefined && !this.hasFailed;
  }

  /** Whether another tab has played on with the run, or ended it. */
  get changedInOtherTab(): boolean {
    return this.#saving?.writer.changedInOtherTab ?? false;
  }

  /** Whether the run has used up the one ranked try at its daily. */
  get isFirstAttempt(): boolean {
    const board = this.#dailyBoard;
    return board !== undefined && firstAttemptId(this.#session.rules.id, board) === this.info.id;
  }

  /** Call it when play begins. From then on a daily's one ranked try is used up. */
  recordAttempt(): void {
    if (this.#dailyBoard)
      recordFirstAttempts({ [`${this.#session.rules.id}:${this.#dailyBoard}`]: this.info.id });
  }

  save(): void {
    if (!this.#saving || this.changedInOtherTab) return;
    const { rules, setup, seed, now, inputs, status } = this.#session;
    const { id, practice, challenge } = this.info;
    this.#savedMs = now;
    this.#savedInputCount = inputs.length;
    this.hasFailed = !this.#saving.writer.write(
      { id, practice, challenge, slot: this.#saving.slot, score: status.score, savedAt: Date.now() },
      { game: rules.id, version: rules.version, setup, seed, endedAt: now },
      inputs,
    );
  }

  /** In a game against the clock, saves the time that has passed since the last save. */
  saveClock(): void {
    if (this.#session.rules.clock && this.#session.now > this.#savedMs) this.save();
  }

  /** To be called in every frame of play. It saves the clock every `SAVE_EVERY_MS`, or without one a bot's move. */
  autosave(): void {
    const { rules, now, inputs } = this.#session;
    if (rules.clock ? now - this.#savedMs >= SAVE_EVERY_MS : inputs.length > this.#savedInputCount)
      this.save();
  }

  /** Deletes the save. */
  discard(): void {
    if (this.#saving) deleteSave(this.info.id);
  }

  /** Stores the result. The save is deleted only once the result is stored, so a page that is closed in between loses neither. */
  async finish(manifest: Manifest, stats: Run["stats"]): Promise<RunResult> {
    this.saveClock();
    const { status } = this.#session;
    const { storeFinishedRun } = await import("./finished-runs.ts");
    const result = await storeFinishedRun(manifest, this.info, this.#session.recording(), {
      ...status,
      stats,
    });
    if (result.storageError === "full" || result.storageError === "unavailable")
      unstoredRunIds.add(this.info.id);
    else if (this.#saving) deleteSave(this.info.id);
    return result;
  }
}
