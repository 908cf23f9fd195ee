import { readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import compression from "compression";
import express, { type RequestHandler, type Response } from "express";

/** Redirects a browser from `/air-hockey` to `#/air-hockey`. The URL is relative, since a proxy may add a sub-path. */
const redirectToHashRoute: RequestHandler = (request, response, next) => {
  const { method, path } = request;
  if (method !== "GET" || path === "/" || request.accepts(["json", "html"]) !== "html") next();
  else response.redirect(`./${"../".repeat(path.split("/").length - 2)}#${path}`);
};

/** Serves the built hub. `allowRemoteSockets` lets the page connect to rooms on other hosts. */
export function serveHubFiles(folder: string, allowRemoteSockets: boolean): RequestHandler[] {
  const policy = [
    "default-src 'self'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    `connect-src 'self'${allowRemoteSockets ? " ws: wss:" : ""}`,
    "base-uri 'none'",
    "object-src 'none'",
  ].join("; ");
  function setHeaders(response: Response, path: string): void {
    // Files in assets/ have a content hash in their names.
    const isImmutable = path.slice(folder.length).includes(`assets${sep}`);
    response.setHeader("cache-control", isImmutable ? "public, max-age=31536000, immutable" : "no-cache");
    // Other sites may frame the page that shows only the sandbox, and no other.
    const isEmbedPage = relative(folder, path) === "embed.html";
    response.setHeader("content-security-policy", isEmbedPage ? policy : `${policy}; frame-ancestors 'self'`);
    response.setHeader("x-content-type-options", "nosniff");
  }

  /** Messengers want the full URL of the page's preview picture. Its host is known only from the request. */
  const frontPage: RequestHandler = async (request, response, next) => {
    const path = join(folder, "index.html");
    const html =
      request.path === "/" && request.method === "GET" && (await readFile(path, "utf8").catch(() => ""));
    if (!html) {
      next();
      return;
    }
    const url = encodeURI(`${request.protocol}://${request.host}/preview.png`);
    setHeaders(response, path);
    response.send(html.replace('"preview.png"', () => `"${url}"`));
  };

  return [compression(), frontPage, express.static(folder, { setHeaders }), redirectToHashRoute];
}
