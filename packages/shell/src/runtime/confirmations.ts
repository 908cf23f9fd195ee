// What the dialog asks before a run is lost.

import type { RunInfo } from "@carom/storage";
import type { ConfirmOptions } from "@carom/ui";
import { m } from "#messages";
import { isRankedDaily } from "./run-saver.ts";

/** Before a run is replaced or abandoned. */
export const giveUpQuestion = (info: RunInfo, setup: unknown): ConfirmOptions => ({
  title: m.give_up_title(),
  text: isRankedDaily(info, setup) ? m.give_up_daily_text() : m.give_up_text(),
  confirm: m.give_up_confirm(),
  cancel: m.give_up_cancel(),
});

/** Before leaving a run whose latest moves could not be saved. */
export const leaveUnsavedQuestion = (): ConfirmOptions => ({
  title: m.leave_unsaved_title(),
  text: m.leave_unsaved_text(),
  confirm: m.leave_unsaved_confirm(),
  cancel: m.leave_unsaved_cancel(),
});
