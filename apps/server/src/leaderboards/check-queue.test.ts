import { expect, onTestFinished, test } from "vitest";
import { CheckQueue } from "./check-queue.ts";

/** Replaces the real worker. A body's `encoding` says what it does, and comes back as the run's id. */
const SCRIPT = `
  import { parentPort } from "node:worker_threads";
  parentPort.on("message", ({ encoding: id }) => {
    while (id === "endless");
    for (const kept = []; id === "greedy"; ) kept.push(new Array(1e6).fill(0.5));
    if (id === "broken") throw new Error("The worker crashed");
    parentPort.postMessage({ run: { id } });
  });`;

function newChecker(limitMs = 30_000) {
  const checker = new CheckQueue(new URL(`data:text/javascript,${encodeURIComponent(SCRIPT)}`), limitMs);
  onTestFinished(() => checker.stop());
  const done: string[] = [];
  async function check(id: string, address = "a", player = "", disconnected?: AbortSignal) {
    const body = { bytes: new Uint8Array(), encoding: id, limit: { bytes: 0, message: "" } };
    done.push((await checker.check(body, { address, player }, disconnected)).id);
  }
  return { check, done };
}

test.each([
  ["endless", 3000, 422, "check-timeout", "The run takes over 3 s to check"],
  ["greedy", 30_000, 422, "check-out-of-memory", "The run takes too much memory to check"],
  ["broken", 30_000, 503, "check-unavailable", "The server can't check runs just now"],
])("a check that is %s is ended, and the next one works", async (id, limitMs, status, code, message) => {
  const { check, done } = newChecker(limitMs);
  const [first, next] = [check(id), check("next")];
  await expect(first).rejects.toMatchObject({ status, code, message });
  await next;
  expect(done).toEqual(["next"]);
});

test("a run waits for one check of another address, however many keys that invents", async () => {
  const { check, done } = newChecker();
  const flood = Array.from({ length: 20 }, (_, k) => check("flood", "a", `key ${k}`));
  await Promise.all([...flood, check("first", "b"), check("second", "b")]);
  expect(done.slice(0, 5)).toEqual(["flood", "first", "flood", "second", "flood"]);
});

test("a run waits for one check of another player at its own address", async () => {
  const { check, done } = newChecker();
  const flood = Array.from({ length: 20 }, () => check("flood"));
  await Promise.all([...flood, check("neighbour", "a", "another key")]);
  expect(done.indexOf("neighbour")).toBe(1);
});

test("when too many wait, it is the sender with the most who is refused", async () => {
  const { check, done } = newChecker();
  const flood = Array.from({ length: 1025 }, () => check("flood"));
  const answers = await Promise.allSettled([
    ...flood,
    check("neighbour", "a", "another key"),
    check("stranger", "b"),
  ]);
  expect(answers.filter(({ status }) => status === "rejected")).toMatchObject([
    { reason: { status: 429, code: "check-queue-full" } },
    { reason: { status: 429, code: "check-queue-full" } },
  ]);
  expect(done.slice(0, 3)).toEqual(["flood", "stranger", "neighbour"]);
});

test("a run whose sender has disconnected is not checked", async () => {
  const { check, done } = newChecker();
  const disconnected = new AbortController();
  const checks = [check("first"), check("left", "a", "", disconnected.signal), check("last")];
  disconnected.abort();
  await Promise.allSettled(checks);
  expect(done).toEqual(["first", "last"]);
});
