import { parentPort } from "node:worker_threads";
import { type Body, jsonOf } from "../body.ts";
import { HttpError } from "../http-error.ts";
import { checkRun } from "./check.ts";
import type { Verdict } from "./checker.ts";

function verdictOn(body: Body): Verdict {
  try {
    return { run: checkRun(jsonOf(body), Date.now()) };
  } catch (error) {
    return {
      status: error instanceof HttpError ? error.status : 422,
      fault: error instanceof Error ? error.message.slice(0, 300) : "The run can't be read",
    };
  }
}

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker's takes no origin
parentPort?.on("message", (body: Body) => parentPort?.postMessage(verdictOn(body)));
