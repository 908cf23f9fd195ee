import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { HttpError } from "../http-error.ts";
import { MAX_CHECK_HEAP_MB, MAX_WAITING_BYTES, MIN_JOB_BYTES } from "../limits.ts";
import type { Body } from "../parse-body.ts";
import type { Requester } from "../requester.ts";
import { systemCodeOf } from "../system-error.ts";
import type { CheckedRun } from "./check-run.ts";
import { FairQueue } from "./fair-queue.ts";

/** What the worker posts. An `HttpError` would lose its fields between threads, so they are sent as plain data. */
export type CheckResult = { run: CheckedRun } | Pick<HttpError, "status" | "message" | "code" | "params">;

interface Job {
  body: Body;
  requester: Requester;
  bytes: number;
  resolve(run: CheckedRun): void;
  reject(error: unknown): void;
}

/** Checks runs one at a time on a worker thread, so that live matches are never blocked. Senders take turns. */
export class CheckQueue {
  readonly #script: URL;
  readonly #timeoutMs: number;
  readonly #queue = new FairQueue<Job>(MAX_WAITING_BYTES);
  #worker: Worker | undefined;

  /** `script` is `checker.worker.ts`, built. */
  constructor(script: URL, timeoutMs: number) {
    this.#script = script;
    this.#timeoutMs = timeoutMs;
  }

  /** The number of queued runs, including the one being checked. */
  get waiting(): number {
    return this.#queue.items.length;
  }

  /** Rejects with an `HttpError`. A run that is still queued when `disconnected` aborts is dropped. */
  check(body: Body, requester: Requester, disconnected?: AbortSignal): Promise<CheckedRun> {
    return new Promise((resolve, reject) => {
      const job = { body, requester, bytes: Math.max(body.bytes.length, MIN_JOB_BYTES), resolve, reject };
      for (const dropped of this.#queue.add(job))
        dropped.reject(
          new HttpError(429, "Too many runs wait to be checked. Try again soon", {
            code: "check-queue-full",
          }),
        );
      if (job === this.#queue.first) void this.#processQueue();
      disconnected?.addEventListener("abort", () => {
        if (job === this.#queue.first) return;
        this.#queue.delete(job);
        reject(new HttpError(408, "The sender has gone"));
      });
    });
  }

  async stop(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }

  async #processQueue(): Promise<void> {
    for (let job = this.#queue.first; job; job = this.#queue.first) {
      const result = await this.#runInWorker(job.body);
      this.#queue.delete(job);
      if (result instanceof HttpError) job.reject(result);
      else job.resolve(result);
    }
  }

  async #runInWorker(body: Body): Promise<CheckedRun | HttpError> {
    const timeout = AbortSignal.timeout(this.#timeoutMs);
    try {
      this.#worker ??= new Worker(this.#script, {
        resourceLimits: { maxOldGenerationSizeMb: MAX_CHECK_HEAP_MB },
      });
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker's takes no origin
      this.#worker.postMessage(body);
      // oxlint-disable-next-line typescript/no-unsafe-assignment -- checker.worker.ts posts only results
      const [result]: CheckResult[] = await once(this.#worker, "message", { signal: timeout });
      return "run" in result ? result.run : new HttpError(result.status, result.message, result);
    } catch (cause) {
      // The worker may still emit an error while it terminates.
      this.#worker?.on("error", () => {});
      await this.stop();
      if (systemCodeOf(cause) === "ABORT_ERR") {
        const seconds = this.#timeoutMs / 1000;
        return new HttpError(422, `The run takes over ${seconds} s to check`, {
          code: "check-timeout",
          params: { seconds },
        });
      }
      if (systemCodeOf(cause) === "ERR_WORKER_OUT_OF_MEMORY")
        return new HttpError(422, "The run takes too much memory to check", { code: "check-out-of-memory" });
      return new HttpError(503, "The server can't check runs just now", { code: "check-unavailable", cause });
    }
  }
}
