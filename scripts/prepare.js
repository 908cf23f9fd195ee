// Builds the arcade before it is packed, or installed from git. A checkout's own install has no need of that.
import { execSync } from "node:child_process";

const { npm_config_user_agent: agent = "", npm_lifecycle_event: event } = process.env;
// npm runs `prepare` for both, and pnpm runs it on every install.
if (event === (agent.startsWith("pnpm/") ? "prepack" : "prepare")) {
  execSync("npx -y pnpm@12.30.1 build:arcade", {
    stdio: ["ignore", 2, 2],
    env: { ...process.env, CI: "true" },
  });
}
