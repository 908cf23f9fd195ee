// `pnpm bench` runs every suite, and `pnpm bench gas pile` those named.
import { cpus } from "node:os";
import { measureAimInput } from "./aim-input.ts";
import { measureCarromOpponents } from "./carrom/opponents.ts";
import { measureLatency } from "./hockey/latency.ts";
import { measureServerLoad, measureSpectators } from "./hockey/load.ts";
import { measureOpponents } from "./hockey/opponents.ts";
import { measureLeaderboards } from "./leaderboards.ts";
import { measureRaces } from "./online/races.ts";
import { compareAccuracy } from "./physics/accuracy.ts";
import { compareDownloads } from "./physics/download.ts";
import { measureScaling, measureWorstCases } from "./physics/limits.ts";
import { compareRays } from "./physics/rays.ts";
import { compareSleep } from "./physics/sleep.ts";
import { compareDrum, compareFall, compareGas, comparePile } from "./physics/speed.ts";
import { measureHint, measureSurvival } from "./puzzle/hint.ts";
import { makeLevels } from "./puzzle/make-levels.ts";
import { measureSaving } from "./puzzle/saving.ts";
import { fitHintWeights } from "./puzzle/train-hint-weights.ts";
import { fitNetwork } from "./puzzle/train-network.ts";
import { measureSandbox } from "./sandbox.ts";
import { takeScreenshots } from "./screenshots.ts";
import { measureSharedAddress } from "./shared-address-load.ts";
import type { Suite } from "./suite.ts";

/** The keys are the names used on the command line and in docs/performance.md. */
const SUITES: Record<string, Suite> = {
  gas: compareGas,
  pile: comparePile,
  falling: compareFall,
  drum: compareDrum,
  asleep: compareSleep,
  rays: compareRays,
  trials: compareAccuracy,
  growth: measureScaling,
  awkward: measureWorstCases,
  download: compareDownloads,
  sandbox: measureSandbox,
  opponents: measureOpponents,
  latency: measureLatency,
  load: measureServerLoad,
  spectators: measureSpectators,
  races: measureRaces,
  hint: measureHint,
  saving: measureSaving,
  carrom: measureCarromOpponents,
  aim: measureAimInput,
  boards: measureLeaderboards,
  crowd: measureSharedAddress,
};
/** These run only when they are named. */
const TOOLS: Record<string, Suite> = {
  survival: measureSurvival,
  fit: fitHintWeights,
  network: fitNetwork,
  levels: makeLevels,
  pictures: takeScreenshots,
};
const ALL = { ...SUITES, ...TOOLS };

const requested = process.argv.slice(2);
const unknown = requested.find((name) => !Object.hasOwn(ALL, name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${Object.keys(ALL).join(", ")}`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of requested.length > 0 ? requested : Object.keys(SUITES)) {
  console.log(`\n${name}`);
  console.table(await ALL[name]());
}
process.exit();
