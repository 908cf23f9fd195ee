import { fileURLToPath } from "node:url";
import { createApp } from "./app.ts";
import { listen } from "./listen.ts";
import { readSettings } from "./settings.ts";

const HUB_FOLDER = fileURLToPath(new URL("../../hub/dist", import.meta.url));

try {
  const { urls } = await listen(createApp(HUB_FOLDER), readSettings(process.argv.slice(2), process.env));
  console.log(`Carom is open at ${urls.join(" and ")}`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
