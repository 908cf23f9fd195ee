// Runs a developer's commands in a project of their own, and reads those commands from the guide.
import { exec } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";

export const ROOT = resolve("..");
export const PNPM = "npx -y pnpm@12.30.1";
export const TSC =
  "npx tsc --ignoreConfig --noEmit --strict --skipLibCheck --module preserve --target es2023";

/**
 * npm waits for ever for a download that stalls half way, so a command that takes this long is tried once more.
 * The limit must be well above the slowest, an install from git, which builds the arcade.
 */
const NPM = 'timeout -s KILL 240 npm "$@" || { [ $? = 137 ] && command npm "$@"; }';

/** Runs a script in bash, and returns what it printed. It stops at the first failure, which it throws. */
export const runIn = (cwd: string, script: string): Promise<string> =>
  promisify(exec)(`set -e; pnpm() { ${PNPM} "$@"; }; npm() { ${NPM}; }\n${script}`, {
    cwd,
    shell: "bash",
  }).then(
    ({ stdout }) => stdout,
    ({ stdout, stderr }: { stdout: string; stderr: string }) =>
      Promise.reject(new Error(`${script}\n${stdout}${stderr}`)),
  );

/** A new repository in `folder` with this one's files, as they are now. */
export async function copyWorkspace(folder: string): Promise<string> {
  const copy = join(folder, "carom");
  mkdirSync(copy);
  await runIn(
    ROOT,
    `git ls-files -co --exclude-standard -z | tar c --null -T - --ignore-failed-read | tar x -C ${copy}`,
  );
  await runIn(copy, "git init -q");
  return copy;
}

/** Compiles an import of each name, from files that it writes to `cwd`. */
export async function checkExports(
  entries: Record<string, { values: string[]; types: string[] }>,
  cwd: string,
  flags = "",
): Promise<void> {
  const files = Object.entries(entries).map(([entry, { values, types }], k) => {
    const list = [...values, ...types.map((name) => `type ${name}`)].join(", ");
    writeFileSync(join(cwd, `released-${k}.ts`), `export { ${list} } from "${entry}";`);
    return `released-${k}.ts`;
  });
  // With `verbatimModuleSyntax`, a value that has become only a type is an error too.
  await runIn(cwd, `${TSC} --verbatimModuleSyntax ${flags} ${files.join(" ")}`);
}

/** The code blocks under a heading of docs/making-a-game.md. */
export function guideBlocks(heading: string): string[] {
  const sections = readFileSync(join(ROOT, "docs/making-a-game.md"), "utf8").split(/^## /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`The guide has no section "${heading}"`);
  return [...section.matchAll(/^```\w+\n(.*?)^```/gms)].map(([, code]) => code);
}

/** Writes each block to the path that the comment on its first line gives. */
export function writeBlocks(folder: string, blocks: string[]): void {
  for (const code of blocks) {
    const path = join(folder, code.split(/\s/)[1]);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
}
