import { once } from "node:events";
import { createServer } from "node:http";
import { freePort } from "../server.ts";

/** Runs in the page before any script of its own. */
function recordErrors() {
  const pageErrors: string[] = [];
  Object.assign(window, { pageErrors });
  const note = (...parts: unknown[]) => void pageErrors.push(parts.join(" "));
  console.error = note;
  // A capturing listener also gets the error of a script or style that fails to load.
  addEventListener(
    "error",
    ({ message, target }) => {
      if (!(target instanceof Element)) note(message);
      // Firefox fails a preload of the entry script, which it already has. A module that is missing fails its import too.
      else if (!target.matches("[rel=modulepreload]")) note(target.outerHTML);
    },
    true,
  );
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) =>
    note(violatedDirective, blockedURI),
  );
}

/**
 * Serves the arcade with one more script, which lists the page's errors in `pageErrors`. Plain WebDriver can
 * neither read the console nor run a script before the page's own.
 */
export async function startErrorProxy(arcade: string): Promise<{ base: string; close(): void }> {
  async function answer(path: string): Promise<Response> {
    if (path === "/errors.js") {
      return new Response(`(${String(recordErrors)})()`, { headers: { "content-type": "text/javascript" } });
    }
    const original = await fetch(arcade + path, { headers: { "accept-encoding": "identity" } });
    if (path !== "/") return original;
    return new Response(
      (await original.text()).replace("<script", '<script src="errors.js"></script>$&'),
      original,
    );
  }
  const server = createServer((request, response) => {
    answer(request.url!)
      .then(async (found) => {
        const headers = [...found.headers].filter(([name]) => name !== "content-length");
        response
          .writeHead(found.status, Object.fromEntries(headers))
          .end(Buffer.from(await found.arrayBuffer()));
      })
      .catch(() => response.destroy());
  });
  const port = await freePort();
  await once(server.listen(port, "127.0.0.1"), "listening");
  return { base: `http://127.0.0.1:${port}/`, close: () => server.close().closeAllConnections() };
}
