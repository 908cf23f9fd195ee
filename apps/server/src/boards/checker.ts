import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Body } from "../body.ts";
import { codeOf, HttpError } from "../http-error.ts";
import type { Sender } from "../sender.ts";
import type { CheckedRun } from "./check.ts";
import { FairQueue } from "./fair-queue.ts";

const MAX_HEAP_MB = 256;
const MAX_WAITING_BYTES = 256 * 2 ** 20;
/** A run counts as at least this large, for the request that it keeps open. So at most 1,024 wait. */
const LEAST_BYTES = 256 * 2 ** 10;

export type Verdict = { run: CheckedRun } | { status: number; fault: string };

interface Job {
  body: Body;
  sender: Sender;
  bytes: number;
  resolve(run: CheckedRun): void;
  reject(refusal: unknown): void;
}

/** Checks runs one at a time on a thread of its own, so that live matches never wait for one. Senders take turns. */
export class Checker {
  readonly #script: URL;
  readonly #limitMs: number;
  readonly #queue = new FairQueue<Job>(MAX_WAITING_BYTES);
  #worker: Worker | undefined;

  /** `script` is `checker.worker.ts`, built. */
  constructor(script: URL, limitMs: number) {
    this.#script = script;
    this.#limitMs = limitMs;
  }

  /** How many runs wait, with the one that is being checked. */
  get waiting(): number {
    return this.#queue.items.length;
  }

  /** It rejects with the refusal. A run that still waits when `gone` aborts is not checked. */
  check(body: Body, sender: Sender, gone?: AbortSignal): Promise<CheckedRun> {
    return new Promise((resolve, reject) => {
      const job = { body, sender, bytes: Math.max(body.bytes.length, LEAST_BYTES), resolve, reject };
      for (const dropped of this.#queue.add(job))
        dropped.reject(new HttpError(429, "Too many runs wait to be checked. Try again soon"));
      if (job === this.#queue.first) void this.#work();
      gone?.addEventListener("abort", () => {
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

  async #work(): Promise<void> {
    for (let job = this.#queue.first; job; job = this.#queue.first) {
      const verdict = await this.#ask(job.body);
      this.#queue.delete(job);
      if (verdict instanceof HttpError) job.reject(verdict);
      else job.resolve(verdict);
    }
  }

  async #ask(body: Body): Promise<CheckedRun | HttpError> {
    const late = AbortSignal.timeout(this.#limitMs);
    try {
      this.#worker ??= new Worker(this.#script, { resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB } });
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker's takes no origin
      this.#worker.postMessage(body);
      // oxlint-disable-next-line typescript/no-unsafe-assignment -- checker.worker.ts posts only verdicts
      const [verdict]: Verdict[] = await once(this.#worker, "message", { signal: late });
      return "run" in verdict ? verdict.run : new HttpError(verdict.status, verdict.fault);
    } catch (cause) {
      // The thread may still fail as it ends.
      this.#worker?.on("error", () => {});
      await this.stop();
      if (codeOf(cause) === "ABORT_ERR")
        return new HttpError(422, `The run takes over ${this.#limitMs / 1000} s to check`);
      if (codeOf(cause) === "ERR_WORKER_OUT_OF_MEMORY")
        return new HttpError(422, "The run takes too much memory to check");
      return new HttpError(503, "The server can't check runs just now", { cause });
    }
  }
}
