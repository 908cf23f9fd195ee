import { mergeConfig } from "vite";
import shared from "../../vite.config.ts";

export default mergeConfig(shared, {
  // All but the native module is bundled, so that the packed arcade needs to install only that.
  ssr: { noExternal: true, external: ["libsql"] },
  build: {
    ssr: true,
    rolldownOptions: { input: { main: "src/main.ts", checker: "src/leaderboards/checker.worker.ts" } },
  },
});
