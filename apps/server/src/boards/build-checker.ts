import { fileURLToPath } from "node:url";
import { build } from "vite";

/** A thread can't run TypeScript, so where the server runs from source its checker is built first. */
export async function buildChecker(folder: URL): Promise<URL> {
  const root = fileURLToPath(new URL("../..", import.meta.url));
  await build({
    root,
    logLevel: "error",
    ssr: { noExternal: true },
    build: {
      ssr: true,
      emptyOutDir: false,
      outDir: fileURLToPath(folder),
      rolldownOptions: { input: "src/boards/checker.worker.ts", output: { entryFileNames: "checker.mjs" } },
    },
    configFile: `${root}/../../vite.config.ts`,
  });
  return new URL("checker.mjs", folder);
}
