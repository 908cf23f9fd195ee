import type { IncomingMessage } from "node:http";
import type { RequestHandler } from "express";
import getRawBody from "raw-body";
import { type Body, jsonOf, type SizeLimit, tooLargeError } from "./body.ts";
import { HttpError } from "./http-error.ts";

const SMALL: SizeLimit = { bytes: 2048, message: "The request is over the limit of 2 kB" };

/** Waits for a request's whole body. */
export async function receive(request: IncomingMessage, limit: SizeLimit): Promise<Body> {
  const { "content-length": length, "content-encoding": encoding = "identity" } = request.headers;
  const bytes = await getRawBody(request, { length, limit: limit.bytes }).catch(
    (error: { status: number }) => {
      // The rest is read and dropped, since a client that is still sending may not hear the answer.
      request.resume();
      throw error.status === 413 ? tooLargeError(limit) : new HttpError(400, "The request is cut short");
    },
  );
  if (bytes.length === 0) throw new HttpError(400, "The request has no body");
  return { bytes, encoding: encoding.toLowerCase(), limit };
}

/** Puts a small JSON body in `request.body`. Asking for the type keeps out the forms of other sites. */
export const smallJson: RequestHandler = async (request, _, next) => {
  const body = await receive(request, SMALL);
  if (!request.is("json")) throw new HttpError(400, "The request must be of type application/json");
  request.body = HttpError.from(400, () => jsonOf(body));
  next();
};
