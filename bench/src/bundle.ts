import { fileURLToPath } from "node:url";
import { build } from "vite";

/** The repository's root, relative to the built benchmarks in bench/dist. */
export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));

/** Builds a source file and all its exports into one minified script. `alias` maps imports to other files. */
export async function bundle(entry: string, alias: Record<string, string> = {}): Promise<string> {
  const outputs = await build({
    root: ROOT,
    logLevel: "error",
    resolve: { alias },
    build: { write: false, minify: true, lib: { entry, name: "carom", formats: ["iife"] } },
  });
  const [{ output }] = [outputs].flat().filter((each) => "output" in each);
  return output[0].code;
}
