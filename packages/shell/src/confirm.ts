// The one dialog that asks before anything is lost.
import { watchAddress } from "./address.ts";
import styles from "./confirm.module.css";
import controls from "./controls/controls.module.css";

/** What the dialog says, and what its two buttons are called. */
export interface Question {
  title: string;
  text: string;
  /** Goes ahead. */
  confirm: string;
  /** Leaves all as it was. "Cancel", unless given. */
  cancel?: string;
}

/** The dialog takes no press while it rises, and the page none just after an answer: a double tap is shorter than either. */
const [RISE_MS, AFTER_ANSWER_MS] = [500, 300];
const RISE: Keyframe[] = [
  { opacity: 0, translate: "0 24px", pointerEvents: "none", easing: "cubic-bezier(0.2, 0.9, 0.3, 1)" },
  { pointerEvents: "none" },
];

let open: HTMLDialogElement | undefined;

/** Whether the dialog is open. A game takes no commands meanwhile. */
export const isAsking = (): boolean => open !== undefined;

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Covers the page for a moment, so that a double tap on an answer doesn't press what lay under the dialog. */
function catchSecondTap(): void {
  const cover = document.body.appendChild(element("div", { className: styles.cover }));
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  cover.animate([], AFTER_ANSWER_MS).addEventListener("finish", () => cover.remove());
}

/**
 * Asks, and resolves to whether the player goes ahead. The safe answer has the focus. Esc gives it too, as do leaving
 * the page and an aborted `signal`. Presses count only once the dialog has risen, so a double tap answers nothing.
 */
export function confirm(question: Question, signal?: AbortSignal): Promise<boolean> {
  if (open || signal?.aborted) return Promise.resolve(false);
  const no = element("button", { className: controls.primary, autofocus: true }, question.cancel ?? "Cancel");
  const yes = element("button", { className: controls.button }, question.confirm);
  const dialog = element(
    "dialog",
    { className: styles.dialog, role: "alertdialog" },
    element("h2", { id: "question-title" }, question.title),
    element("p", { id: "question-text" }, question.text),
    element("div", { className: controls.row }, no, yes),
  );
  dialog.setAttribute("aria-labelledby", "question-title");
  dialog.setAttribute("aria-describedby", "question-text");
  open = document.body.appendChild(dialog);
  dialog.showModal();
  const rise = dialog.animate(RISE, RISE_MS);

  return new Promise((resolve) => {
    const answered = new AbortController();
    const answer = (goesAhead: boolean): void => {
      answered.abort();
      open = undefined;
      dialog.close();
      dialog.remove();
      resolve(goesAhead);
    };
    const untilAnswered = { signal: answered.signal };
    for (const button of [no, yes]) {
      button.addEventListener("click", ({ detail: clicks }) => {
        if (rise.playState === "running") return;
        answer(button === yes);
        if (clicks > 0) catchSecondTap();
      });
    }
    // Its keys are not the game's, which would also keep Esc from the dialog.
    window.addEventListener("keydown", (event) => event.stopPropagation(), {
      ...untilAnswered,
      capture: true,
    });
    answered.signal.addEventListener(
      "abort",
      watchAddress(() => answer(false)),
    );
    dialog.addEventListener("close", () => answer(false), untilAnswered);
    signal?.addEventListener("abort", () => answer(false), untilAnswered);
  });
}
