import { parentPort } from "node:worker_threads";
import { toHttpError } from "../http-error.ts";
import { type Body, parseJsonBody } from "../parse-body.ts";
import type { CheckResult } from "./check-queue.ts";
import { checkRun } from "./check-run.ts";

/** A schema's message may quote the request, which can be megabytes long. */
const MAX_MESSAGE_LENGTH = 300;

function checkBody(body: Body): CheckResult {
  try {
    return { run: checkRun(parseJsonBody(body), Date.now()) };
  } catch (error) {
    const { status, message, code, params } = toHttpError(422, error);
    return { status, message: message.slice(0, MAX_MESSAGE_LENGTH), code, params };
  }
}

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker's postMessage takes no origin
parentPort?.on("message", (body: Body) => parentPort?.postMessage(checkBody(body)));
