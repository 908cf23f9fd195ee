import type { IncomingMessage } from "node:http";
import type { RequestHandler } from "express";
import getRawBody from "raw-body";
import { HttpError } from "./http-error.ts";
import { SMALL_BODY_LIMIT } from "./limits.ts";
import { type Body, parseJsonBody, type SizeLimit, tooLargeError } from "./parse-body.ts";

/** Waits for a request's whole body. */
export async function readBody(request: IncomingMessage, limit: SizeLimit): Promise<Body> {
  const { "content-length": length, "content-encoding": encoding = "identity" } = request.headers;
  const bytes = await getRawBody(request, { length, limit: limit.bytes }).catch(
    (error: { status: number }) => {
      // Drain the rest, since a client that is still sending may not read the response.
      request.resume();
      throw error.status === 413 ? tooLargeError(limit) : new HttpError(400, "The request is cut short");
    },
  );
  if (bytes.length === 0) throw new HttpError(400, "The request has no body");
  return { bytes, encoding: encoding.toLowerCase(), limit };
}

/** Parses a small JSON body into `request.body`. Requiring the JSON content type blocks cross-site form posts. */
export const parseSmallJsonBody: RequestHandler = async (request, _, next) => {
  const body = await readBody(request, SMALL_BODY_LIMIT);
  if (!request.is("json")) throw new HttpError(400, "The request must be of type application/json");
  request.body = HttpError.from(400, () => parseJsonBody(body));
  next();
};
