import { confirm, Observable, type Question, type Stage } from "@carom/shell";
import { type Command, type Puzzle, positionOf, type Setup } from "../rules/index.ts";
import type { Move } from "../rules/packing.ts";
import type { Position } from "../rules/position.ts";
import type { Cell } from "../rules/shapes.ts";
import { describeAim, describePiece } from "./words.ts";

type Help = "undo" | "hint";

const QUESTIONS: Record<Help, Question> = {
  undo: {
    title: "Undo this move?",
    text: "An undo makes this run unranked.",
    confirm: "Undo anyway",
    cancel: "Stay ranked",
  },
  hint: {
    title: "Show a hint?",
    text: "A hint makes this run unranked.",
    confirm: "Hint anyway",
    cancel: "Stay ranked",
  },
};

/** What the player has in mind. None of it bears on the rules. */
export interface Intent {
  /** The piece that was picked by a tap or a key, and where its corner hovers. */
  slot?: number;
  corner?: Cell;
  hint?: Move;
  /** What a screen reader hears. */
  words: string;
}

/** The player's side of the game, shared by the pointer, the keys and the buttons. */
export class Hand {
  readonly stage: Stage<Setup, Puzzle, Command>;
  readonly intent = new Observable<Intent>({ words: "" });
  #solver: Worker | undefined;

  constructor(stage: Stage<Setup, Puzzle, Command>) {
    this.stage = stage;
    stage.signal.addEventListener("abort", () => this.#solver?.terminate());
  }

  change(changes: Partial<Intent>): void {
    this.intent.set({ ...this.intent.get(), ...changes });
  }

  /** The board has changed, and whatever was in mind with it. */
  reset(words: string): void {
    this.intent.set({ words });
  }

  pick(slot: number | undefined, corner?: Cell): void {
    const { board, tray } = this.stage.state;
    const shape = slot === undefined ? null : tray[slot];
    if (slot === undefined || !shape) this.change({ slot: undefined, corner: undefined });
    else {
      const piece = slot === this.intent.get().slot ? "" : describePiece(slot, shape);
      this.change({ slot, corner, words: `${piece} ${corner ? describeAim(board, shape, corner) : ""}` });
    }
  }

  place(move: Move, timeStamp?: number): boolean {
    return this.stage.send({ type: "place", ...move }, { timeStamp });
  }

  /** Takes the keys back from whichever button or field has them. */
  focus(): void {
    this.stage.host.focus();
  }

  /** In a ranked run it asks first. A hint counts against the run only when it is shown. */
  async ask(help: Help): Promise<void> {
    const { state, practice, signal, active } = this.stage;
    if (!active || (help === "undo" && state.past.length === 0)) return;
    if (state.rankedOn !== undefined && !practice && !(await confirm(QUESTIONS[help], signal))) return;
    this.focus();
    if (help === "undo") this.stage.send({ type: "undo" });
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker's takes no origin
    else this.readySolver().postMessage(positionOf(state));
  }

  /** Starts the solver's thread, so that the first hint needn't wait for it. */
  readySolver(): Worker {
    if (this.#solver) return this.#solver;
    const solver = new Worker(new URL("../solver/worker.ts", import.meta.url), { type: "module" });
    solver.addEventListener("message", ({ data }: MessageEvent<{ position: Position; moves: Move[] }>) => {
      const { state } = this.stage;
      const [hint] = data.moves;
      const shape = hint && state.tray[hint.slot];
      if (!shape || JSON.stringify(data.position) !== JSON.stringify(positionOf(state))) return;
      if (!this.stage.send({ type: "hint" })) return;
      const words = `Hint: ${describePiece(hint.slot, shape)} ${describeAim(state.board, shape, hint)}`;
      this.change({ hint, slot: hint.slot, corner: { row: hint.row, col: hint.col }, words });
    });
    solver.addEventListener("error", (event) => {
      event.preventDefault();
      this.#solver = undefined;
      this.stage.tell("Hints can't be loaded. Check the connection.");
    });
    return (this.#solver = solver);
  }
}
