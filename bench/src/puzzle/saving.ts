// A long puzzle in Chromium: the time to make and save a move, and the memory that a replay keeps after a
// seek.
import { type Command, positionOf, rules } from "@carom/block-puzzle/rules";
import { plan } from "@carom/block-puzzle/solver";
import { type Recording, Session } from "@carom/engine";
import type { Page } from "@playwright/test";
import { withArcadePage } from "../browser.ts";
import { mean, percentile, type ResultTable, roundFigure } from "../suite.ts";

const GAME_LENGTHS = [200, 2000, 20_000];
/** A page of the save holds 100 moves, so this times every position in a page twice. */
const TIMED_MOVES = 200;

function playByHint(moves: number): Recording<unknown, Command> {
  const session = new Session(rules, { mode: "relaxed" }, 1);
  while (session.inputs.length < moves) {
    if (session.status.over) throw new Error(`The hint lost at move ${session.inputs.length}`);
    for (const move of plan(positionOf(session.state))) {
      session.advanceTo(session.now + 1000);
      session.send({ type: "place", ...move });
    }
  }
  return session.recording();
}

/**
 * Runs in the page: plays each move by keyboard. Returns each Enter's milliseconds, and the characters
 * stored.
 */
async function timeMoves(moves: Command[]): Promise<{ times: number[]; storedChars: number }> {
  let storedChars = 0;
  const setItem = localStorage.setItem.bind(localStorage);
  Storage.prototype.setItem = (key, text): void => {
    storedChars += text.length;
    setItem(key, text);
  };
  const press = (code: string, times = 1): void => {
    for (let k = 0; k < times; k++)
      for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
  };
  const times: number[] = [];
  for (const move of moves) {
    if (move.type !== "place") continue;
    press(`Digit${move.slot + 1}`);
    for (const [backKey, forwardKey, steps] of [
      ["ArrowUp", "ArrowDown", move.row],
      ["ArrowLeft", "ArrowRight", move.col],
    ] as const) {
      press(backKey, 9);
      press(forwardKey, steps);
    }
    const start = performance.now();
    press("Enter");
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return { times, storedChars };
}

async function uploadFile(page: Page, contents: object): Promise<void> {
  const buffer = Buffer.from(JSON.stringify(contents));
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "long.json", mimeType: "application/json", buffer });
}

async function heapMb(page: Page): Promise<number> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("HeapProfiler.collectGarbage");
  return (await cdp.send("Runtime.getHeapUsage")).usedSize / 1e6;
}

async function measureAtLength(
  fullRecording: Recording<unknown, Command>,
  length: number,
  page: Page,
): Promise<{ ms: number; kb: number; mb: number }> {
  // A move also paints the board, which in a large window would hide the cost of its save.
  await page.setViewportSize({ width: 320, height: 480 });
  const inputs = fullRecording.inputs.slice(0, length);
  const recording = { ...fullRecording, inputs, endedAt: inputs[length - 1].at };
  const save = { id: "long", slot: "relaxed-9", practice: false, score: 0, savedAt: 0, recording };
  await uploadFile(page, {
    format: "carom-backup",
    version: 2,
    runs: [],
    saves: [save],
    preferences: {},
    belongings: {},
  });
  await page.getByText("Imported").waitFor();
  await page.evaluate(() => location.assign("#/block-puzzle/saved/long"));
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.locator("[data-phase=playing]").waitFor();
  const { times, storedChars } = await page.evaluate(
    timeMoves,
    fullRecording.inputs.slice(length, length + TIMED_MOVES).map(({ command }) => command),
  );
  const header = await page.evaluate(() => localStorage.getItem("carom:save:long"));
  if (!header?.includes(`"count":${length + TIMED_MOVES}`))
    throw new Error(`Not every move was saved: ${header}`);

  await page.evaluate(() => location.assign("#/replays"));
  await uploadFile(page, { format: "carom-replay", version: 1, recording, score: 0 });
  const slider = page.getByRole("slider", { name: "Time" });
  await slider.waitFor();
  const before = await heapMb(page);
  await slider.press("End");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  // The clock's resolution is 0.1 ms, so a mean is more precise than a median. The slowest 5% are left out.
  const trimmed = times.filter((ms) => ms <= percentile(times, 0.95));
  return { ms: mean(trimmed), kb: storedChars / TIMED_MOVES / 1000, mb: (await heapMb(page)) - before };
}

export async function measureSaving(): Promise<ResultTable> {
  const fullRecording = playByHint(Math.max(...GAME_LENGTHS) + TIMED_MOVES);
  const table: ResultTable = {};
  let firstMs: number | undefined;
  for (const length of GAME_LENGTHS) {
    const { ms, kb, mb } = await withArcadePage("#/settings", (page) =>
      measureAtLength(fullRecording, length, page),
    );
    table[`move ${length}`] = {
      "ms a move": roundFigure(ms),
      "× the first": roundFigure(ms / (firstMs ??= ms)),
      "kB stored a move": roundFigure(kb),
      "MB kept by a seek": roundFigure(mb),
    };
  }
  return table;
}
