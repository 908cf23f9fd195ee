import { dayOf, type Session } from "@carom/engine";
import type { Run } from "@carom/scoring";
import type { Question } from "../confirm.ts";
import type { Manifest } from "../manifest.ts";
import { firstAttemptAt, noteAttempts } from "./dailies.ts";
import type { Outcome } from "./outcome.ts";
import type { RunInfo } from "./run-info.ts";
import { finishedUnstored } from "./save-list.ts";
import { endSave, SaveWriter } from "./saves.ts";

/** A game against the clock is also saved this often between commands. */
const SAVE_EVERY_MS = 1000;

/** Whether a run is the one ranked try at a daily, or will be once play begins. */
export const isRankedDaily = ({ practice }: RunInfo, setup: unknown): boolean =>
  !practice && dayOf(setup) !== undefined;

/** What to ask before a run is given up. */
export function giveUpQuestion(info: RunInfo, setup: unknown): Question {
  return {
    title: "Give up this game?",
    text: isRankedDaily(info, setup)
      ? "Only your first try at a daily counts, and this is it. Another try will be unranked."
      : "It will be gone, and won't join your scores.",
    confirm: "Give it up",
    cancel: "Keep it",
  };
}

/** What to ask before a run is left whose latest moves the storage has refused. */
export const UNSAVED_QUESTION: Question = {
  title: "Leave this game?",
  text: "The browser's storage is full or blocked, so the moves that couldn't be saved will be gone.",
  confirm: "Leave",
  cancel: "Stay",
};

/** Keeps one run in the browser's storage: its save while it lasts, if its game has saves, and then its result. */
export class RunKeeper<Setup, State, Command, Event> {
  readonly info: RunInfo;
  /** Whether the storage refused the last save. */
  refused = false;
  readonly #session: Session<Setup, State, Command, Event>;
  readonly #saving: { slot: string; writer: SaveWriter } | undefined;
  /** The daily's board, if this run is the ranked try at one. */
  readonly #dailyBoard: string | undefined;
  #savedMs: number;

  constructor(info: RunInfo, session: Session<Setup, State, Command, Event>, slot: string | undefined) {
    this.info = info;
    this.#session = session;
    this.#saving = slot === undefined ? undefined : { slot, writer: new SaveWriter(info.id) };
    this.#dailyBoard = isRankedDaily(info, session.setup) ? session.status.board : undefined;
    this.#savedMs = session.now;
  }

  /** Whether the run can be left, and gone on with later. */
  get isSaved(): boolean {
    return this.#saving !== undefined && !this.refused;
  }

  /** Whether another tab has played on with the run, or ended it. */
  get isStale(): boolean {
    return this.#saving?.writer.isStale ?? false;
  }

  /** Whether the run has used up the one ranked try at its daily. */
  get isFirstAttempt(): boolean {
    const board = this.#dailyBoard;
    return board !== undefined && firstAttemptAt(this.#session.rules.id, board) === this.info.id;
  }

  /** Play has begun, so the player has seen the deal. */
  noteStart(): void {
    if (this.#dailyBoard) noteAttempts({ [`${this.#session.rules.id}:${this.#dailyBoard}`]: this.info.id });
  }

  save(): void {
    if (!this.#saving || this.isStale) return;
    const { rules, setup, seed, now, inputs, status } = this.#session;
    const { id, practice, challenge } = this.info;
    this.#savedMs = now;
    this.refused = !this.#saving.writer.write(
      { id, practice, challenge, slot: this.#saving.slot, score: status.score, savedAt: Date.now() },
      { game: rules.id, version: rules.version, setup, seed, endedAt: now },
      inputs,
    );
  }

  /** Saves the time that has passed against a clock: at once, or when enough of it has. */
  saveClock(atOnce: boolean): void {
    const { rules, now } = this.#session;
    if (rules.clock && now - this.#savedMs >= (atOnce ? 1 : SAVE_EVERY_MS)) this.save();
  }

  giveUp(): void {
    if (this.#saving) endSave(this.info.id);
  }

  /** The save goes only once the result is stored, so a page that is closed in between loses neither. */
  async finish(manifest: Manifest, stats: Run["stats"]): Promise<Outcome> {
    this.saveClock(true);
    const { status } = this.#session;
    const { keepRun } = await import("./outcome.ts");
    const outcome = await keepRun(manifest, this.info, this.#session.recording(), { ...status, stats });
    if (outcome.fault === "full" || outcome.fault === "unavailable") finishedUnstored.add(this.info.id);
    else if (this.#saving) endSave(this.info.id);
    return outcome;
  }
}
