// The one Vite and Vitest configuration. Each app and package runs it from its own folder.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { isRunnableDevEnvironment, type Plugin } from "vite";
import { defineConfig } from "vitest/config";

/** Gives `pnpm dev` the server's routes and rooms. */
const server: Plugin = {
  name: "carom-server",
  apply: () => !process.env.VITEST,
  async configureServer(vite) {
    const { ssr } = vite.environments;
    if (!isRunnableDevEnvironment(ssr)) return;
    const entry = fileURLToPath(new URL("apps/server/src/dev.ts", import.meta.url));
    const { mount } = await ssr.runner.import<{ mount: (to: typeof vite) => Promise<void> }>(entry);
    await mount(vite);
  },
};

/** Keeps the compiled messages up to date while a dev server runs. */
const messages: Plugin = {
  name: "carom-messages",
  apply: () => !process.env.VITEST,
  configureServer({ watcher }) {
    const root = fileURLToPath(new URL(".", import.meta.url));
    const compile = (): void =>
      void spawnSync(process.execPath, ["scripts/messages.js"], { cwd: root, stdio: "inherit" });
    compile();
    watcher.add([`${root}apps`, `${root}packages`]);
    watcher.on("change", (path) => /messages[\\/][\w-]+\.json$/.test(path) && compile());
  },
};

/** Vite's own names, with the extension in small letters. Some hosts don't know the type of `.SVG`, which then won't show. */
const assetFileNames = ({ names: [name = ""] }: { names: string[] }): string =>
  `assets/[name]-[hash]${extname(name).toLowerCase()}`;

const usesPhysics = existsSync("node_modules/@carom/physics");

export default defineConfig({
  // Relative asset paths let a build run from any static host, under any sub-path.
  base: "./",
  plugins: [react(), server, messages],
  build: {
    // An inlined file is a `data:` URL, which a content policy may block, and which makes the script larger.
    assetsInlineLimit: 0,
    rolldownOptions: { output: { assetFileNames } },
  },
  resolve: { conditions: ["carom-source", "module", "browser"] },
  ssr: { resolve: { conditions: ["carom-source", "module", "node"] } },
  test: {
    include: ["src/**/*.test.{ts,tsx}"],
    restoreMocks: true,
    unstubGlobals: true,
    // Only a guard against hangs: no test measures time.
    testTimeout: 60_000,
    // Vitest turns each use of an import into a getter call, which slows the solvers' hot loops. A bundle has none.
    // There is a module for each message, and Node loads them much faster by itself.
    server: { deps: { external: [/messages.compiled/] } },
    deps: { optimizer: { ssr: { enabled: usesPhysics, force: true, include: ["@carom/physics"] } } },
  },
});
