// @vitest-environment happy-dom
import "fake-indexeddb/auto";
import { packRecording } from "@carom/engine";
import { beforeEach, expect, test, vi } from "vitest";
import { runStore } from "../runs/run-store-instance.ts";
import { flushOutbox, sendRun } from "./flush-outbox.ts";
import { outbox, sendStatuses } from "./outbox.ts";
import { identity, publishedName } from "./player-identity.ts";
import { setIdentity } from "./set-player-identity.ts";

const RECORDING = packRecording({ game: "darts", version: 1, setup: {}, seed: 1, inputs: [], endedAt: 0 });
const accept = () => Response.json({ rank: 3, counts: true });
const refuse = (status: number, headers = {}) => Response.json({ error: "Not today" }, { status, headers });
const CAROM_HEADERS = { "carom-api": "1" };
const statusOf = (id: string) => expect.poll(() => sendStatuses.get()[id]?.());

/** Gives the requests that it gets. */
function serve(...answers: (Response | (() => Response))[]) {
  const requests: string[] = [];
  setIdentity("Zoë", true);
  vi.stubGlobal("fetch", async (url: string, { method, body }: RequestInit) => {
    if (url === "server.json") return Response.json({ server: true });
    requests.push(`${method} ${url}${typeof body === "string" ? ` ${body}` : ""}`);
    const next = answers.shift() ?? accept;
    return typeof next === "function" ? next() : next;
  });
  return requests;
}

async function stored(id: string, recording = RECORDING) {
  const run = { id, game: "darts", version: 1, board: "501", score: 5, durationMs: 9, finishedAt: 1 };
  await runStore.save(run, recording);
  return run;
}

beforeEach(() => outbox.set([]));

test("a proxy's refusal of one run's size, and a damaged recording, hold up no later run", async () => {
  const tooLarge = () => new Response("<h1>Too large</h1>", { status: 413 });
  serve(tooLarge, accept, tooLarge, tooLarge);
  const runs = [await stored("large"), await stored("torn", RECORDING.slice(0, 9)), await stored("sound")];
  outbox.set(runs.map(({ id }) => id));
  await flushOutbox();
  await statusOf("sound").toContain("number 3");
  expect(sendStatuses.get().large?.()).toContain("error 413");
  expect(sendStatuses.get().torn?.()).toContain("can't be sent");
  expect(outbox.get()).toEqual(["large"]);
});

test.each([
  ["a proxy's 404", () => refuse(404), "error 404"],
  ["a proxy's 403", () => refuse(403), "error 403"],
  ["a proxy's 422", () => refuse(422), "error 422"],
  ["a sign-in page", () => new Response("<h1>Sign in</h1>"), "a page of its own"],
  ["Carom's 429", () => refuse(429, CAROM_HEADERS), "Not today"],
  ["Carom's 503", () => refuse(503, CAROM_HEADERS), "Not today"],
])("a run waits through %s, and says why", async (id, answer, cause) => {
  serve(answer);
  sendRun(await stored(id));
  await statusOf(id).toContain(cause);
  expect(outbox.get()).toEqual([id]);
  await flushOutbox();
  await statusOf(id).toContain("number 3");
});

test("Carom's own refusal of a run ends the tries", async () => {
  serve(refuse(422, CAROM_HEADERS));
  sendRun(await stored("illegal"));
  await statusOf("illegal").toBe("The leaderboard refused it. Not today.");
  expect(outbox.get()).toEqual([]);
});

test("a run stays in the outbox while the storage can't be read", async () => {
  serve();
  const run = await stored("patient");
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(() => {
    throw new DOMException("Lost", "UnknownError");
  });
  sendRun(run);
  await statusOf("patient").toContain("will be sent");
  transaction.mockRestore();
  await flushOutbox();
  await statusOf("patient").toContain("number 3");
});

test("consent that is withdrawn in another tab stops the runs that still wait", async () => {
  const requests = serve(() => {
    const value = { ...identity.get(), agreed: false };
    localStorage.setItem("carom:identity", JSON.stringify({ format: 1, value }));
    dispatchEvent(new StorageEvent("storage", { key: "carom:identity" }));
    return accept();
  });
  outbox.set([(await stored("before")).id, (await stored("after")).id]);
  await flushOutbox();
  expect([requests, outbox.get()]).toEqual([["POST api/runs"], ["after"]]);
});

test("nothing is sent under a key that can't be stored", async () => {
  localStorage.clear();
  vi.spyOn(localStorage, "setItem").mockImplementation(() => {
    throw new DOMException("No room", "QuotaExceededError");
  });
  const requests = serve();
  sendRun(await stored("keyless"));
  await statusOf("keyless").toContain("key can't be kept");
  expect(requests).toEqual([]);
});

test("a new name is told to the server once, also by one who sends no more runs", async () => {
  const requests = serve();
  publishedName.set("Zoë");
  setIdentity("Zed", false);
  await flushOutbox();
  await flushOutbox();
  expect(requests).toEqual(['PUT api/player {"name":"Zed"}']);
});
