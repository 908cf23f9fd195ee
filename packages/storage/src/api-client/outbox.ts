// The queue of finished runs that must still be sent to their leaderboards.
import { fingerprint } from "@carom/engine";
import { isPersonalBoard, type Run } from "@carom/scoring";
import * as v from "valibot";
import { Observable } from "../observable.ts";
import { Preference } from "../preference.ts";
import { identity } from "./player-identity.ts";

export const OUTBOX = "outbox";
/** The ids of the runs still to be sent under this device's key, oldest first. */
export const outbox: Preference<string[]> = new Preference(OUTBOX, v.array(v.string()), []);

/** How the last attempt to send a run went. It is a function, so that its sentence follows the language. */
export type SendStatus = () => string;

/** By run id. */
export const sendStatuses = new Observable<Record<string, SendStatus | undefined>>({});

/**
 * Whether a run can go to a leaderboard from here. A match that is won or lost has a rival's moves in it, which the
 * server can't vouch for, and a run from another player's backup is theirs to send.
 */
export const canSendRun = ({ board, winner, owner }: Run): boolean =>
  board !== undefined &&
  !isPersonalBoard(board) &&
  winner === undefined &&
  (!owner || owner === fingerprint(identity.get()?.key ?? ""));

export const setSendStatus = (id: string, status: SendStatus | undefined): void =>
  sendStatuses.set({ ...sendStatuses.get(), [id]: status });

/** Forgets how sending a run went, before it is sent again or after its entry is removed. */
export const clearSendStatus = (id: string): void => setSendStatus(id, undefined);

/** Puts a run in the outbox, if it can be sent. */
export function queueRun(run: Run): void {
  if (!canSendRun(run)) return;
  clearSendStatus(run.id);
  outbox.update((ids) => [...new Set([...ids, run.id])]);
}
