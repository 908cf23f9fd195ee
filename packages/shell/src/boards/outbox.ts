// What waits to be told to the server: finished runs, and a change of name.
import { fingerprint, type Recording, unpackRecording } from "@carom/engine";
import type { Run } from "@carom/scoring";
import { gzipSync, strToU8 } from "fflate";
import * as v from "valibot";
import { reasonOf } from "../document.ts";
import { Observable } from "../observable.ts";
import { Preference, readStored, writeStored } from "../preference.ts";
import { runStore } from "../run/store.ts";
import { callServer, findServer, Refusal } from "../server.ts";
import {
  IDENTITY,
  type Identity,
  identity,
  identitySchema,
  isKnownToServer,
  publishedName,
} from "./identity.ts";

const RETRY_MS = 20_000;
const JSON_BODY = { "content-type": "application/json" };

export const OUTBOX = "outbox";
/** The ids of the runs still to be sent under this device's key, oldest first. */
export const outbox: Preference<string[]> = new Preference(OUTBOX, v.array(v.string()), []);

/** How the last try to send each run went, by its id. */
export const receipts = new Observable<Record<string, string | undefined>>({});

const receiptSchema = v.object({ rank: v.nullable(v.number()), counts: v.boolean() });

/**
 * Whether a run can go to a leaderboard from here. A match that is won or lost has a rival's moves in it, which the
 * server can't vouch for, and a run from another player's backup is theirs to send.
 */
export const maySend = ({ board, winner, owner }: Run): boolean =>
  board !== undefined && winner === undefined && (!owner || owner === fingerprint(identity.get()?.key ?? ""));

/** Whether asking again would get the same answer. Only Carom's own word on the request itself says so. */
const isFinal = (error: unknown): error is Refusal =>
  error instanceof Refusal && error.own && [400, 409, 413, 422].includes(error.status);

/** Gives the last word on a run, or rejects if it is to be tried again. */
async function deliver(id: string, { name, key }: Identity): Promise<string> {
  // An entry under a key that is lost with the page could never be renamed or removed.
  if (readStored(IDENTITY, identitySchema)?.key !== key && !writeStored(IDENTITY, identity.get()))
    throw new Error("The browser's storage is full or blocked, so your leaderboard key can't be kept");
  const packed = await runStore.recording(id);
  if (!packed) return "Its recording is gone.";
  let recording: Recording;
  try {
    recording = unpackRecording(packed);
  } catch (error) {
    return `It can't be sent. ${reasonOf(error)}.`;
  }
  try {
    const body = new Uint8Array(gzipSync(strToU8(JSON.stringify({ recording, name, key }))));
    const headers = { ...JSON_BODY, "content-encoding": "gzip" };
    const { rank, counts } = v.parse(
      receiptSchema,
      await callServer("runs", { method: "POST", headers, body }),
    );
    publishedName.set(name);
    const place = rank === null ? "outside the top 100" : `number ${rank}`;
    return counts
      ? `This run is ${place} on the leaderboard.`
      : `An earlier run of yours is the one that counts${rank === null ? "" : `, at ${place}`}.`;
  } catch (error) {
    if (isFinal(error)) return `The leaderboard refused it. ${error.message}.`;
    throw error;
  }
}

async function rename({ name }: Identity): Promise<void> {
  await callServer("player", { method: "PUT", headers: JSON_BODY, body: JSON.stringify({ name }) }).catch(
    (error: unknown) => (isFinal(error) ? undefined : Promise.reject(error)),
  );
  publishedName.set(name);
}

const note = (id: string, receipt: string | undefined): void =>
  receipts.set({ ...receipts.get(), [id]: receipt });

/** For a run that is sent anew, or whose entry has been removed. */
export const forgetReceipt = (id: string): void => note(id, undefined);

/** It rejects if anything is left. */
async function empty(): Promise<void> {
  const mustRename = (): boolean => isKnownToServer() && identity.get()?.name !== publishedName.get();
  const hasRuns = (): boolean => identity.get()?.agreed === true && outbox.get().length > 0;
  if (!hasRuns() && !mustRename()) return;
  const server = await findServer();
  if (server === "none") return;
  if (server !== "here") throw new Error("The server can't be reached");

  for (const id of outbox.get()) {
    const player = identity.get();
    if (!player?.agreed) break;
    try {
      note(id, await deliver(id, player));
      outbox.update((ids) => ids.filter((other) => other !== id));
    } catch (error) {
      note(id, `${reasonOf(error)}. This run waits, and is sent as soon as it can be.`);
      // What a proxy refuses of one run, such as its size, holds up no other.
      if (!(error instanceof Refusal && !error.own && error.status === 413)) throw error;
    }
  }
  const player = identity.get();
  if (player && mustRename()) await rename(player);
  if (hasRuns()) throw new Error("Some runs still wait");
}

let turn: Promise<void> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;
const retry = (): void => void sendWaitingRuns();

/** Sends what is waiting, in order. It never rejects: what is left is tried again later, or once the network is back. */
export function sendWaitingRuns(): Promise<void> {
  addEventListener("online", retry, { once: true });
  turn = turn
    .then(() => clearTimeout(timer))
    .then(empty)
    .catch(() => void (timer = setTimeout(retry, RETRY_MS)));
  return turn;
}

/** Sends a run to its leaderboard, if it has one: now, or once the player has agreed and the server answers. */
export function send(run: Run): void {
  if (!maySend(run)) return;
  forgetReceipt(run.id);
  outbox.update((ids) => [...new Set([...ids, run.id])]);
  void sendWaitingRuns();
}
