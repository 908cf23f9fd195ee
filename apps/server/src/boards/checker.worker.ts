import { parentPort } from "node:worker_threads";
import { checkRun } from "./check.ts";
import type { Verdict } from "./checker.ts";

function verdictOn(body: Uint8Array): Verdict {
  try {
    return { run: checkRun(body, Date.now()) };
  } catch (error) {
    return { fault: error instanceof Error ? error.message.slice(0, 300) : "The run can't be read" };
  }
}

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker's takes no origin
parentPort?.on("message", (body: Uint8Array) => parentPort?.postMessage(verdictOn(body)));
