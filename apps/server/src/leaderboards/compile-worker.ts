import { fileURLToPath } from "node:url";
import { build } from "vite";

/** Builds the checker's worker. A worker thread can't run TypeScript, so tests and the dev server need this. */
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
      rolldownOptions: {
        input: "src/leaderboards/checker.worker.ts",
        output: { entryFileNames: "checker.mjs" },
      },
    },
    configFile: `${root}/../../vite.config.ts`,
  });
  return new URL("checker.mjs", folder);
}
