import { type Stage, type WorkerFunction, workerFunction } from "@carom/shell";
import { Observable } from "@carom/storage";
import { type ConfirmOptions, confirm } from "@carom/ui";
import { m } from "#messages";
import { type Command, type Puzzle, positionOf, type Setup } from "../rules/index.ts";
import type { Cell } from "../rules/shapes.ts";
import type { Move } from "../rules/tray-fits.ts";
import type { plan } from "../solver/index.ts";
import { describePiece, describePlacement } from "./announcements.ts";

type Assist = "undo" | "hint";

const CONFIRMATIONS: Record<Assist, () => ConfirmOptions> = {
  undo: () => ({
    title: m.ask_undo_title(),
    text: m.ask_undo_text(),
    confirm: m.ask_undo_confirm(),
    cancel: m.ask_cancel(),
  }),
  hint: () => ({
    title: m.ask_hint_title(),
    text: m.ask_hint_text(),
    confirm: m.ask_hint_confirm(),
    cancel: m.ask_cancel(),
  }),
};

function questionOf(assist: Assist, { mode }: Setup): ConfirmOptions {
  const question = CONFIRMATIONS[assist]();
  return mode === "daily" ? { ...question, text: `${question.text} ${m.ask_no_medal()}` } : question;
}

/** The selected piece and the hint on show. The rules know nothing of these. */
export interface SelectionState {
  /** The piece that was selected by a tap or a key, and the cell at which its top left corner is previewed. */
  slot?: number;
  corner?: Cell;
  hint?: Move;
  /** The text of the live region, which a screen reader speaks. */
  announcement: string;
}

/** The actions that the pointer, the keys and the buttons share: select, place, undo and hint. */
export class PuzzleController {
  readonly stage: Stage<Setup, Puzzle, Command>;
  readonly selection = new Observable<SelectionState>({ announcement: "" });
  readonly solver: WorkerFunction<typeof plan>;

  constructor(stage: Stage<Setup, Puzzle, Command>) {
    this.stage = stage;
    this.solver = workerFunction(
      () => new Worker(new URL("../solver/worker.ts", import.meta.url), { type: "module" }),
      stage.signal,
    );
  }

  updateSelection(changes: Partial<SelectionState>): void {
    this.selection.set({ ...this.selection.get(), ...changes });
  }

  /** Clears the selection and the hint, after the board has changed. */
  resetSelection(announcement: string): void {
    this.selection.set({ announcement });
  }

  select(slot: number | undefined, corner?: Cell): void {
    const { board, tray } = this.stage.state;
    const shape = slot === undefined ? null : tray[slot];
    if (slot === undefined || !shape) this.updateSelection({ slot: undefined, corner: undefined });
    else {
      const piece = slot === this.selection.get().slot ? "" : describePiece(slot, shape);
      this.updateSelection({
        slot,
        corner,
        announcement: `${piece} ${corner ? describePlacement(board, shape, corner) : ""}`,
      });
    }
  }

  place(move: Move, timeStamp?: number): boolean {
    return this.stage.send({ type: "place", ...move }, { timeStamp });
  }

  /** Moves the keyboard focus back to the game, from a button or a field. */
  focus(): void {
    this.stage.host.focus();
  }

  /** A race has neither, and a level no hint. */
  offers(assist: Assist): boolean {
    return !this.stage.barred?.includes(assist) && !(assist === "hint" && this.stage.state.level);
  }

  /** In a ranked run it asks for confirmation first. A hint makes the run unranked only once it is shown. */
  async requestAssist(assist: Assist): Promise<void> {
    const { state, practice, signal, active } = this.stage;
    if (!active || !this.offers(assist) || (assist === "undo" && state.past.length === 0)) return;
    if (
      state.rankedOn !== undefined &&
      !practice &&
      !state.level &&
      !(await confirm(questionOf(assist, this.stage.setup), signal))
    )
      return;
    this.focus();
    if (assist === "undo") this.stage.send({ type: "undo" });
    else await this.#showHint();
  }

  async #showHint(): Promise<void> {
    const { state, signal } = this.stage;
    const position = positionOf(state);
    const asked = JSON.stringify(position);
    const moves = await this.solver(position).catch(() => {
      if (!signal.aborted) this.stage.tell(m.play_hints_failed());
    });
    const hint = moves?.[0];
    const shape = hint && state.tray[hint.slot];
    if (!shape || asked !== JSON.stringify(positionOf(state)) || !this.stage.send({ type: "hint" })) return;
    const announcement = m.announce_hint({
      piece: describePiece(hint.slot, shape),
      placement: describePlacement(state.board, shape, hint),
    });
    this.updateSelection({ hint, slot: hint.slot, corner: { row: hint.row, col: hint.col }, announcement });
  }
}
