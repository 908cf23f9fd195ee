import { type Recording, unpackRecording } from "@carom/engine";
import { type Run } from "@carom/scoring";
import { gzipSync, strToU8 } from "fflate";
import * as v from "valibot";
import { reasonOf } from "../document.ts";
import { Observable } from "../observable.ts";
import { Preference } from "../preference.ts";
import { runStore } from "../run/store.ts";
import { callServer, findServer, Refusal } from "../server.ts";
import { identity } from "./identity.ts";

const RETRY_MS = 60_000;

/** The ids of the runs still to be sent, oldest first. It is read afresh, since tabs share it. */
const outbox = (): Preference<string[]> => new Preference("outbox", v.array(v.string()), []);

/** What the server has said to this page's runs, by id. */
export const receipts = new Observable<Record<string, string>>({});

const receiptSchema = v.object({ rank: v.nullable(v.number()), counts: v.boolean() });

/** A match that is won or lost has a rival's moves in it, which the server can't vouch for. */
export const hasLeaderboard = ({ board, winner }: Run): boolean =>
  board !== undefined && winner === undefined;

async function deliver(id: string, name: string, key: string): Promise<string> {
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
    const headers = { "content-type": "application/json", "content-encoding": "gzip" };
    const { rank, counts } = v.parse(
      receiptSchema,
      await callServer("runs", { method: "POST", headers, body }),
    );
    const place = rank === null ? "outside the top 100" : `number ${rank}`;
    return counts
      ? `This run is ${place} on the leaderboard.`
      : `An earlier run of yours stays on the leaderboard, ${place}.`;
  } catch (error) {
    if (error instanceof Refusal && error.status < 500 && error.status !== 429)
      return `The leaderboard refused it. ${error.message}.`;
    throw error;
  }
}

let turn: Promise<void> = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;
/** For a page whose storage is blocked. */
let unstored: string[] = [];

async function empty(): Promise<void> {
  clearTimeout(retry);
  for (const id of new Set([...outbox().get(), ...unstored])) {
    const player = identity.get();
    if (!player?.agreed) return;
    const server = await findServer();
    if (server === "none") return;
    if (server !== "here") throw new Error("The server can't be reached");
    const receipt = await deliver(id, player.name, player.key);
    receipts.set({ ...receipts.get(), [id]: receipt });
    unstored = unstored.filter((other) => other !== id);
    outbox().set(
      outbox()
        .get()
        .filter((other) => other !== id),
    );
  }
}

/** Sends what is waiting, in order. What can't be sent now is tried again later. */
export function sendWaitingRuns(): void {
  turn = turn.then(empty).catch(() => void (retry = setTimeout(sendWaitingRuns, RETRY_MS)));
}

/** Sends a run. Of a daily it is the first run in its board's `history` that ranks, so that goes ahead. */
export function send(run: Run, history: readonly Run[]): void {
  if (!hasLeaderboard(run)) return;
  const ids = [...(run.day ? history.slice(0, 1) : []), run].map(({ id }) => id);
  const box = outbox();
  box.set([...box.get(), ...ids]);
  if (!box.kept) unstored.push(...ids);
  sendWaitingRuns();
}
