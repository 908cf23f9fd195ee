import { sep } from "node:path";
import compression from "compression";
import express, { type RequestHandler } from "express";

/** Sends a person at `/air-hockey` to `#/air-hockey`. The way up is relative, since a proxy may add a sub-path. */
const intoHub: RequestHandler = (request, response, next) => {
  const { method, path } = request;
  if (method !== "GET" || path === "/" || request.accepts(["json", "html"]) !== "html") next();
  else response.redirect(`./${"../".repeat(path.split("/").length - 2)}#${path}`);
};

/** Serves the built hub. `sockets` says whether rooms may be at other addresses than the page's. */
export function hubFiles(folder: string, sockets: boolean): RequestHandler[] {
  const policy = [
    "default-src 'self'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    `connect-src 'self'${sockets ? " ws: wss:" : ""}`,
    "base-uri 'none'",
    "object-src 'none'",
    "frame-ancestors 'self'",
  ].join("; ");
  const files = express.static(folder, {
    setHeaders(response, path) {
      // What is in assets/ has its hash in its name.
      const lasting = path.slice(folder.length).includes(`assets${sep}`);
      response.setHeader("cache-control", lasting ? "public, max-age=31536000, immutable" : "no-cache");
      response.setHeader("content-security-policy", policy);
      response.setHeader("x-content-type-options", "nosniff");
    },
  });
  return [compression(), files, intoHub];
}
