import { fileURLToPath } from "node:url";
import { build } from "vite";

/** The repository, as seen from the built benchmarks. */
export const ROOT: string = fileURLToPath(new URL("../..", import.meta.url));

/** One minified script with all that a source file exports. */
export async function bundle(entry: string): Promise<string> {
  const outputs = await build({
    root: ROOT,
    logLevel: "error",
    build: { write: false, minify: true, lib: { entry, name: "carom", formats: ["iife"] } },
  });
  const [{ output }] = [outputs].flat().filter((each) => "output" in each);
  return output[0].code;
}
