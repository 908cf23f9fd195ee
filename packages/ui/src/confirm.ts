// The one dialog that asks before anything is lost.
import { m } from "#messages";
import styles from "./confirm.module.css";
import controls from "./controls/controls.module.css";

/** What the dialog says, and what its two buttons are called. */
export interface ConfirmOptions {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  confirm: string;
  /** The label of the button that changes nothing. The default is "Cancel". */
  cancel?: string;
}

/** Presses are ignored while the dialog slides in, and just after an answer. Both times are longer than a double tap. */
const [SLIDE_IN_MS, AFTER_ANSWER_MS] = [500, 300];
const SLIDE_IN: Keyframe[] = [
  { opacity: 0, translate: "0 24px", pointerEvents: "none", easing: "cubic-bezier(0.2, 0.9, 0.3, 1)" },
  { pointerEvents: "none" },
];

/** Cancels the open dialog. Undefined while none is open. */
let dismiss: (() => void) | undefined;

/** Whether the dialog is open. A game takes no commands meanwhile. */
export const isDialogOpen = (): boolean => dismiss !== undefined;

/** Cancels the dialog, if it is open. Call it when the page that asked is left. */
export const dismissDialog = (): void => dismiss?.();

function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Covers the page for a moment, so that a double tap on an answer doesn't press what lay under the dialog. */
function catchSecondTap(): void {
  const cover = document.body.appendChild(createElement("div", { className: styles.cover }));
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  cover.animate([], AFTER_ANSWER_MS).addEventListener("finish", () => cover.remove());
}

/**
 * Asks, and resolves to whether the player goes ahead. The safe answer has the focus. Esc gives it too, as do
 * `dismissDialog` and an aborted `signal`. Presses count only once the dialog has slid in, so a double tap answers nothing.
 */
export function confirm(question: ConfirmOptions, signal?: AbortSignal): Promise<boolean> {
  if (dismiss || signal?.aborted) return Promise.resolve(false);
  const no = createElement(
    "button",
    { className: controls.primary, autofocus: true },
    question.cancel ?? m.cancel(),
  );
  const yes = createElement("button", { className: controls.button }, question.confirm);
  const dialog = createElement(
    "dialog",
    { className: styles.dialog, role: "alertdialog" },
    createElement("h2", { id: "question-title" }, question.title),
    createElement("p", { id: "question-text" }, question.text),
    createElement("div", { className: controls.row }, no, yes),
  );
  dialog.setAttribute("aria-labelledby", "question-title");
  dialog.setAttribute("aria-describedby", "question-text");
  document.body.append(dialog);
  dialog.showModal();
  const slideIn = dialog.animate(SLIDE_IN, SLIDE_IN_MS);

  return new Promise((resolve) => {
    const answered = new AbortController();
    const answer = (goesAhead: boolean): void => {
      answered.abort();
      dismiss = undefined;
      dialog.close();
      dialog.remove();
      resolve(goesAhead);
    };
    const untilAnswered = { signal: answered.signal };
    for (const button of [no, yes]) {
      button.addEventListener("click", ({ detail: clicks }) => {
        if (slideIn.playState === "running") return;
        answer(button === yes);
        if (clicks > 0) catchSecondTap();
      });
    }
    // The game must not see these keys: it would act on them, and keep Esc from closing the dialog.
    window.addEventListener("keydown", (event) => event.stopPropagation(), {
      ...untilAnswered,
      capture: true,
    });
    dismiss = () => answer(false);
    dialog.addEventListener("close", () => answer(false), untilAnswered);
    signal?.addEventListener("abort", () => answer(false), untilAnswered);
  });
}
