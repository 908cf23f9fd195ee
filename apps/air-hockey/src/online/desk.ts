// The server's HTTP side, as a client sees it. `base` is the arcade's address.
import * as v from "valibot";
import { type Listing, listingSchema, PROTOCOL, type RoomRequest } from "./protocol.ts";

const TIMEOUT_MS = 8000;
/** The wait before asking again. */
export const RETRY_MS = 1000;
/** Too many requests, or a server or proxy that is missing what it depends on. */
const BUSY_STATUSES = new Set([429, 502, 503, 504]);
const refusalSchema = v.object({
  error: v.string(),
  code: v.optional(v.string()),
  params: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
  reason: v.optional(v.string()),
});

/** Why a request failed or a seat was lost. Screens branch on `code`, and word it in ui/failure-text.ts. */
export interface Failure {
  /** A refusal's `reason`, or else the server's `code`, or one of the client's own. An older server sends no `code`. */
  code: string | undefined;
  params?: Record<string, string | number>;
  /** In English. */
  message: string;
}

/** The server said no. Any other error means that it couldn't be reached. */
export class Refused extends Error {
  readonly reason: string | undefined;
  readonly status: number;
  readonly code: string | undefined;
  readonly params: Failure["params"];

  constructor({ error, code, params, reason }: v.InferOutput<typeof refusalSchema>, status: number) {
    super(error);
    this.reason = reason;
    this.status = status;
    this.code = code;
    this.params = params;
  }
}

/** Whether the server is only busy, so that the same request should be made again. */
export const isBusy = (error: unknown): boolean =>
  error instanceof Refused && error.reason === undefined && BUSY_STATUSES.has(error.status);

export function failureOf(error: unknown): Failure {
  if (error instanceof Refused)
    return { code: error.reason ?? error.code, params: error.params, message: error.message };
  return { code: "unreachable", message: "The server can't be reached. Check the connection." };
}

async function call(base: string, init?: RequestInit): Promise<unknown> {
  const response = await fetch(new URL("api/rooms", base), {
    ...init,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const { ok, status } = response;
  // A proxy refuses in its own words, which need not be JSON.
  const answer: unknown = await (ok ? response.json() : response.json().catch(() => undefined));
  if (v.is(refusalSchema, answer)) throw new Refused(answer, status);
  if (!ok)
    throw new Refused(
      { error: `The server answered with error ${status}.`, code: "proxy", params: { status } },
      status,
    );
  return answer;
}

type Without<Each, Key extends string> = Each extends unknown ? Omit<Each, Key> : never;

export function ask(base: string, request: Without<RoomRequest, "protocol">): Promise<unknown> {
  const body = JSON.stringify({ ...request, protocol: PROTOCOL });
  return call(base, { method: "POST", headers: { "content-type": "application/json" }, body });
}

/** Makes or finds a room, in which a seat then waits for the request's key. Gives its code. */
export async function findRoom(
  base: string,
  request: Without<RoomRequest & { type: "create" | "quick" }, "protocol">,
): Promise<string> {
  return v.parse(v.object({ code: v.string() }), await ask(base, request)).code;
}

/** With a key, the request counts against that player's limit before their network's. */
export async function listRooms(base: string, key?: string): Promise<Listing[]> {
  return v.parse(v.array(listingSchema), await call(base, { headers: key ? { "carom-key": key } : {} }));
}
