import { fileURLToPath } from "node:url";
import { openArcade } from "./arcade.ts";
import { readSettings } from "./settings.ts";

const HUB_FOLDER = fileURLToPath(new URL("../../hub/dist", import.meta.url));

try {
  const arcade = await openArcade(HUB_FOLDER, readSettings(process.argv.slice(2), process.env));
  console.log(`Carom is open at ${arcade.urls.join(" and ")}`);
  let stopping: Promise<void> | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => void (stopping ??= arcade.stop().finally(() => process.exit())));
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
