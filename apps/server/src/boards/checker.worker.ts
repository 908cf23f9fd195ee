import { parentPort } from "node:worker_threads";
import { type Body, jsonOf } from "../body.ts";
import { toHttpError } from "../http-error.ts";
import { checkRun } from "./check.ts";
import type { CheckResult } from "./checker.ts";

/** A schema's message may quote the request, which can be megabytes long. */
const MAX_MESSAGE_LENGTH = 300;

function checkBody(body: Body): CheckResult {
  try {
    return { run: checkRun(jsonOf(body), Date.now()) };
  } catch (error) {
    const { status, message, code, params } = toHttpError(422, error);
    return { status, message: message.slice(0, MAX_MESSAGE_LENGTH), code, params };
  }
}

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker's postMessage takes no origin
parentPort?.on("message", (body: Body) => parentPort?.postMessage(checkBody(body)));
