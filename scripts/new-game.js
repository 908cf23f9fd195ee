// `pnpm new-game <name>` copies the template to apps/<name>, and puts it on the hub and the leaderboards.
import { execSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
/** The hub's own pages, the workspace's other members, and what git ignores. */
const RESERVED = ["scores", "replays", "settings", "bench", "e2e", "carom", "dist", "test-results"];

function refuse(reason) {
  console.error(reason);
  process.exit(1);
}

const words = process.argv.slice(2).filter((word) => word !== "--");
const name = words.join(" ").trim();
if (!/^[a-z][a-z\d]*(-[a-z][a-z\d]*)*$/.test(name) || name.length > 30) {
  refuse(
    `"${name}" can't be a game's name. Give up to 30 small letters, digits and hyphens, as in: pnpm new-game star-sling`,
  );
}
if (RESERVED.includes(name) || ["apps", "packages"].some((folder) => existsSync(join(folder, name)))) {
  refuse(`The name "${name}" is taken.`);
}

const edit = (path, change) => writeFileSync(path, change(readFileSync(path, "utf8")));
const folder = join("apps", name);
const title = name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
cpSync("scripts/template", folder, { recursive: true });
for (const path of readdirSync(folder, { recursive: true }).map((file) => join(folder, file))) {
  if (statSync(path).isFile())
    edit(path, (text) => text.replaceAll("new-game", name).replaceAll("New game", title));
}

// The suffix keeps a name such as "class" from being a keyword.
const variable = `${name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}Game`;
for (const [app, part, binding] of [
  ["hub", "manifest", `{ manifest as ${variable} }`],
  // The module is the server's entry: its `rules`, and its `online` if it has one.
  ["server", "rules", `* as ${variable}`],
]) {
  const addToList = (text) => text.replace(/(const GAMES\b[^;]*?),?\s*\];/, `$1, ${variable}];`);
  edit(
    `apps/${app}/src/games.ts`,
    (text) => `import ${binding} from "@carom/${name}/${part}";\n${addToList(text)}`,
  );
  edit(`apps/${app}/package.json`, (text) => {
    const json = JSON.parse(text);
    const dependencies = Object.entries({ ...json.dependencies, [`@carom/${name}`]: "workspace:*" });
    json.dependencies = Object.fromEntries(dependencies.toSorted(([a], [b]) => a.localeCompare(b)));
    return `${JSON.stringify(json, null, 2)}\n`;
  });
}

const finish = [
  "pnpm install --no-frozen-lockfile",
  // The install compiles messages too, but not where pnpm is set to ignore scripts.
  "node scripts/messages.js",
  `pnpm exec biome check --write ${folder} apps/hub apps/server`,
].join(" && ");
try {
  execSync(finish, { stdio: ["ignore", "ignore", "inherit"] });
} catch {
  refuse(`${folder} is written, but not installed. Fix what failed above, and run: ${finish}`);
}
console.log(`${folder} is ready, and on the hub. To play it alone: pnpm --filter @carom/${name} dev`);
