import { sep } from "node:path";
import compression from "compression";
import express, { type RequestHandler } from "express";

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
  return [compression(), files];
}
