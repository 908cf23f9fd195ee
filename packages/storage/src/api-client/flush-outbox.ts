// Sends what is waiting for the server: the runs in the outbox, and a change of name.
import { type Recording, unpackRecording } from "@carom/engine";
import type { Run } from "@carom/scoring";
import { gzipSync, strToU8 } from "fflate";
import * as v from "valibot";
import { m } from "#messages";
import { errorMessageOf } from "../error-message.ts";
import { readStored, writeStored } from "../local-storage.ts";
import { runStore } from "../runs/run-store-instance.ts";
import { callServer } from "./api.ts";
import { ApiError, PROXY_ERROR } from "./api-error.ts";
import { outbox, queueRun, type SendStatus, setSendStatus } from "./outbox.ts";
import {
  IDENTITY,
  type Identity,
  identity,
  identitySchema,
  isKnownToServer,
  publishedName,
} from "./player-identity.ts";
import { findServer } from "./server-detection.ts";

const RETRY_MS = 20_000;
const JSON_BODY = { "content-type": "application/json" };

const placementSchema = v.object({ rank: v.nullable(v.number()), counts: v.boolean() });

/** Whether a retry would be refused again. A proxy's refusal may be temporary, whatever its status. */
const isPermanent = (error: unknown): error is ApiError =>
  error instanceof ApiError && error.code !== PROXY_ERROR && [400, 409, 413, 422].includes(error.status);

/** Sends one run, and gives its final status. Rejects if it should be tried again later. */
async function postRun(id: string, { name, key }: Identity): Promise<SendStatus> {
  // An entry under a key that is lost with the page could never be renamed or removed.
  if (readStored(IDENTITY, identitySchema)?.key !== key && !writeStored(IDENTITY, identity.get()))
    throw new Error(m.send_key_not_stored());
  const packed = await runStore.recording(id);
  if (!packed) return m.send_no_recording;
  let recording: Recording;
  try {
    recording = unpackRecording(packed);
  } catch (error) {
    return () => m.send_damaged({ reason: errorMessageOf(error) });
  }
  try {
    const body = new Uint8Array(gzipSync(strToU8(JSON.stringify({ recording, name, key }))));
    const headers = { ...JSON_BODY, "content-encoding": "gzip" };
    const { rank, counts } = v.parse(
      placementSchema,
      await callServer("runs", { method: "POST", headers, body }),
    );
    publishedName.set(name);
    if (counts) return () => (rank === null ? m.send_outside_top() : m.send_ranked({ rank }));
    return () => (rank === null ? m.send_earlier() : m.send_earlier_ranked({ rank }));
  } catch (error) {
    if (isPermanent(error)) return () => m.send_refused({ reason: error.message });
    throw error;
  }
}

async function rename({ name }: Identity): Promise<void> {
  await callServer("player", { method: "PUT", headers: JSON_BODY, body: JSON.stringify({ name }) }).catch(
    (error: unknown) => (isPermanent(error) ? undefined : Promise.reject(error)),
  );
  publishedName.set(name);
}

/** Rejects if anything is left in the outbox. */
async function sendAll(): Promise<void> {
  const mustRename = (): boolean => isKnownToServer() && identity.get()?.name !== publishedName.get();
  const hasRuns = (): boolean => identity.get()?.agreed === true && outbox.get().length > 0;
  if (!hasRuns() && !mustRename()) return;
  const server = await findServer();
  if (server === "none") return;
  if (server !== "here") throw new Error(m.server_unreachable());

  for (const id of outbox.get()) {
    const player = identity.get();
    if (!player?.agreed) break;
    try {
      setSendStatus(id, await postRun(id, player));
      outbox.update((ids) => ids.filter((other) => other !== id));
    } catch (error) {
      setSendStatus(id, () => m.send_waiting({ reason: errorMessageOf(error) }));
      // A run that is too large for a proxy must not block the runs behind it.
      if (!(error instanceof ApiError && error.code === PROXY_ERROR && error.status === 413)) throw error;
    }
  }
  const player = identity.get();
  if (player && mustRename()) await rename(player);
  if (hasRuns()) throw new Error("Some runs still wait");
}

let queue: Promise<void> = Promise.resolve();
let timer: ReturnType<typeof setTimeout> | undefined;
const retry = (): void => void flushOutbox();

/** Sends what is waiting, in order. It never rejects: what is left is tried again later, or once the network is back. */
export function flushOutbox(): Promise<void> {
  addEventListener("online", retry, { once: true });
  queue = queue
    .then(() => clearTimeout(timer))
    .then(sendAll)
    .catch(() => void (timer = setTimeout(retry, RETRY_MS)));
  return queue;
}

/** Sends a run to its leaderboard, if it has one: now, or once the player has agreed and the server answers. */
export function sendRun(run: Run): void {
  queueRun(run);
  void flushOutbox();
}
