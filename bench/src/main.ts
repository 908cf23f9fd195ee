// `pnpm bench` runs every suite, and `pnpm bench gas pile` those named.
import { cpus } from "node:os";
import { aim } from "./aim.ts";
import { boards } from "./boards.ts";
import { crowd } from "./crowd.ts";
import { latency } from "./hockey/latency.ts";
import { load } from "./hockey/load.ts";
import { opponents } from "./hockey/opponents.ts";
import { awkward, download, growth } from "./physics/limits.ts";
import { gas, pile } from "./physics/races.ts";
import { trials } from "./physics/trials.ts";
import { pictures } from "./pictures.ts";
import { fit } from "./puzzle/fit.ts";
import { hint } from "./puzzle/hint.ts";
import { saving } from "./puzzle/saving.ts";
import { sandbox } from "./sandbox.ts";
import type { Suite } from "./suite.ts";

const SUITES: Record<string, Suite> = {
  gas,
  pile,
  trials,
  growth,
  awkward,
  download,
  sandbox,
  opponents,
  latency,
  load,
  hint,
  saving,
  aim,
  boards,
  crowd,
};
/** These run only when they are named. */
const TOOLS: Record<string, Suite> = { fit, pictures };
const ALL = { ...SUITES, ...TOOLS };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(ALL, name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${Object.keys(ALL).join(", ")}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : Object.keys(SUITES)) {
  console.log(`\n${name}`);
  console.table(await ALL[name]());
}
process.exit();
