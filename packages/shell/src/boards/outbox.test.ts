// @vitest-environment happy-dom
import "fake-indexeddb/auto";
import { packRecording } from "@carom/engine";
import { expect, test, vi } from "vitest";
import { runStore } from "../run/store.ts";
import { identity, setIdentity } from "./identity.ts";
import { receipts, send, sendWaitingRuns } from "./outbox.ts";

const TAPE = packRecording({ game: "darts", version: 1, setup: {}, seed: 1, inputs: [], endedAt: 0 });
const accept = () => Response.json({ rank: 3, counts: true });
const receiptOf = (id: string) => expect.poll(() => receipts.get()[id]);

function serve(...answers: Response[]) {
  setIdentity("Zoë", true);
  vi.stubGlobal("fetch", async (url: string) =>
    url === "server.json" ? Response.json({ server: true }) : (answers.shift() ?? accept()),
  );
}

async function stored(id: string, tape = TAPE) {
  const run = { id, game: "darts", version: 1, board: "501", score: 5, durationMs: 9, finishedAt: 1 };
  await runStore.save(run, tape);
  return run;
}

test("a proxy's refusal and a damaged recording hold up no later run", async () => {
  serve(new Response("<h1>Too large</h1>", { status: 413 }));
  for (const run of [await stored("large"), await stored("torn", TAPE.slice(0, 9)), await stored("sound")])
    send(run, []);
  await receiptOf("sound").toContain("number 3");
  expect(receipts.get().large).toContain("error 413");
  expect(receipts.get().torn).toContain("can't be sent");
});

test("a run stays in the outbox while the storage can't be read", async () => {
  serve();
  const run = await stored("patient");
  const transaction = vi.spyOn(IDBDatabase.prototype, "transaction").mockImplementation(() => {
    throw new DOMException("Lost", "UnknownError");
  });
  send(run, []);
  await expect.poll(() => transaction.mock.calls.length).toBe(2);
  transaction.mockRestore();
  sendWaitingRuns();
  await receiptOf("patient").toContain("number 3");
});

test("consent that is withdrawn in another tab is withdrawn here", () => {
  serve();
  identity.followTabs();
  const value = { ...identity.get(), agreed: false };
  localStorage.setItem("carom:identity", JSON.stringify({ format: 1, value }));
  dispatchEvent(new StorageEvent("storage", { key: "carom:identity" }));
  expect(identity.get()).toEqual(value);
});
