import { Worker } from "node:worker_threads";
import { HttpError } from "../http-error.ts";
import type { CheckedRun } from "./check.ts";

const MAX_WAITING = 20;
const MAX_HEAP_MB = 256;

export type Verdict = { run: CheckedRun } | { fault: string };

/** Checks runs one at a time on a thread of its own, so that live matches never wait for one. */
export class Checker {
  readonly #script: URL;
  readonly #limitMs: number;
  #worker: Worker | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #waiting = 0;

  /** `script` is `checker.worker.ts`, built. */
  constructor(script: URL, limitMs: number) {
    this.#script = script;
    this.#limitMs = limitMs;
  }

  /** It rejects with the refusal. */
  async check(body: Uint8Array): Promise<CheckedRun> {
    if (this.#waiting >= MAX_WAITING)
      throw new HttpError(429, "Too many runs wait to be checked. Try again soon");
    this.#waiting++;
    const asked = this.#turn.then(() => this.#ask(body)).finally(() => this.#waiting--);
    this.#turn = asked.catch(() => {});
    const verdict = await asked;
    if ("fault" in verdict) throw new HttpError(422, verdict.fault);
    return verdict.run;
  }

  async stop(): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }

  #ask(body: Uint8Array): Promise<Verdict> {
    const worker = (this.#worker ??= new Worker(this.#script, {
      resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
    }));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        resolve({ fault: `The run takes over ${this.#limitMs / 1000} s to check` });
        void this.stop();
      }, this.#limitMs);
      const onError = (error: NodeJS.ErrnoException): void => {
        clearTimeout(timer);
        if (error.code === "ERR_WORKER_OUT_OF_MEMORY")
          resolve({ fault: "The run takes too much memory to check" });
        else reject(error);
        void this.stop();
      };
      worker.once("error", onError).once("message", (verdict: Verdict) => {
        clearTimeout(timer);
        worker.off("error", onError);
        resolve(verdict);
      });
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a worker's takes no origin
      worker.postMessage(body);
    });
  }
}
