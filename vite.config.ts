// The one Vite and Vitest configuration. Each app and package runs it from its own folder.
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

export default defineConfig({
  // Relative asset paths let a build run from any static host, under any sub-path.
  base: "./",
  plugins: [react()],
  resolve: { conditions: ["carom-source", "module", "browser"] },
  ssr: { resolve: { conditions: ["carom-source", "module", "node"] } },
  test: {
    include: ["src/**/*.test.{ts,tsx}"],
    restoreMocks: true,
    unstubGlobals: true,
    // Only a guard against hangs: no test measures time.
    testTimeout: 60_000,
  },
});
