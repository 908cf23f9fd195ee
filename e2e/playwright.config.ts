import { defineConfig } from "@playwright/test";
import { executablePath, headlessShellPath } from "./chromium.ts";

const PORT = Number(process.env.E2E_PORT ?? 4179);

export default defineConfig({
  testMatch: "*.spec.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  timeout: 240_000,
  expect: { timeout: 20_000 },
  use: {
    actionTimeout: 20_000,
    baseURL: `http://127.0.0.1:${PORT}`,
    // Without a GPU, Chromium emulates one, which is slower than drawing in software.
    launchOptions: { executablePath, args: ["--disable-gpu-compositing", "--disable-accelerated-2d-canvas"] },
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "system", testMatch: "*.system.ts" },
    { name: "desktop", use: { viewport: { width: 1366, height: 768 } } },
    {
      name: "phone",
      use: {
        viewport: { width: 360, height: 740 },
        isMobile: true,
        hasTouch: true,
        deviceScaleFactor: 2,
        launchOptions: { executablePath: headlessShellPath },
      },
    },
  ],
  webServer: {
    command: "node ../apps/server/dist/main.js",
    env: { PORT: String(PORT), DATA_DIR: "test-results/data", DATABASE_URL: "" },
    url: `http://127.0.0.1:${PORT}/healthz`,
  },
});
