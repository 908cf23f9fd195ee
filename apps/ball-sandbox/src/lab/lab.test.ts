// @vitest-environment happy-dom
import "fake-indexeddb/auto";
// The page's stand-in keeps a byte order mark, which browsers and Node drop.
import { Blob as NodeBlob } from "node:buffer";
import { describe, expect, test } from "vitest";
import { SCENE_IDS, type SceneId } from "../rules/layout.ts";
import { layoutOf } from "../rules/opening.ts";
import { start } from "../rules/sandbox.fixture.ts";
import { Logbook } from "./logbook.ts";
import { PaceMeter } from "./pace.ts";
import { MAX_FILE_MB, readScene, readSceneFile, writeScene } from "./scene-file.ts";
import { linkedScene, linkTo } from "./scene-link.ts";
import sample from "./scene-v1.json";
import { deleteScene, savedNames, savedScene, saveScene } from "./shelf.ts";

function played(scene: SceneId) {
  const session = start(scene);
  session.advanceTo(700);
  return layoutOf(session.state);
}

describe("a scene file", () => {
  test.each(SCENE_IDS)("holds all of %s", (scene) => {
    const text = writeScene(played(scene));
    const session = start();
    session.send({ type: "load", layout: readScene(text) });
    expect(writeScene(layoutOf(session.state))).toBe(text);
  });

  test("of version 1 opens, also as an editor on Windows saves it", async () => {
    const text = `\uFEFF${JSON.stringify({ ...sample, base: " Cradle " }, null, 2).replaceAll("\n", "\r\n")}`;
    const { format: _, version: __, ...layout } = sample;
    expect(await readSceneFile(new NodeBlob([text]))).toEqual(layout);
  });

  const [ball] = sample.balls;
  test.each([
    [{ format: "other" }, /another kind of file/],
    [{ version: 2 }, /version 2 .* reads version 1/],
    [{ balls: [ball, { ...ball, radius: -1 }] }, /balls\.1\.radius/],
    [{ balls: [ball, { ...ball, vx: null }] }, /balls\.1\.vx/],
    [{ balls: [ball, { ...ball, x: 5000 }] }, /Ball 1 lies outside the box/],
    [{ balls: [ball] }, /names ball 1, which is not there/],
    [{ balls: Array(101).fill(ball) }, /on top of each other/],
    [{ balls: Array(20_001).fill(ball) }, /at most 20000 balls/],
    [{ balls: Array(100_001).fill(0) }, /balls: There may be at most 100000/],
    [{ balls: Array.from({ length: 51 }, () => ({ ...ball, vx: 1e6 })) }, /too fast for their size/],
    [{ strings: [{ ball: 0, x: 5000, y: 0, length: 9 }] }, /hangs outside/],
    [{ pegs: [{ x: 0, y: 0, radius: 1e6 }] }, /too large beside/],
    [{ settings: { ...sample.settings, gravity: 99 } }, /settings\.gravity/],
  ])("is refused with the reason: case %#", (changes, reason) => {
    expect(() => readScene(JSON.stringify({ ...sample, ...changes }))).toThrow(reason);
  });

  test("is refused when cut short or too large", async () => {
    expect(() => readScene(JSON.stringify(sample).slice(0, -9))).toThrow(/not whole JSON/);
    await expect(readSceneFile(new Blob([new Uint8Array(MAX_FILE_MB * 1e6 + 1)]))).rejects.toThrow(/51 MB/);
  });
});

test("a small scene goes into a link and comes back, a large one doesn't, and a cut link says so", () => {
  const layout = played("billiards");
  location.href = linkTo(layout)!;
  expect(linkedScene()).toEqual(layout);
  location.hash = location.hash.slice(0, -40);
  expect(linkedScene).toThrow(/cut short/);
  expect(linkTo(played("gas"))).toBeUndefined();
});

test("scenes are saved, listed, opened and deleted by name", async () => {
  const layout = { ...played("cradle"), name: "<b>Zoë's</b>" };
  await saveScene(layout);
  await saveScene({ ...played("pi"), name: "π" });
  await deleteScene("π");
  expect(await savedNames()).toEqual([layout.name]);
  expect(JSON.stringify(await savedScene(layout.name))).toBe(JSON.stringify(layout));
});

test("the CSV holds what is plotted, and none of what was rewound", () => {
  const session = start("gas");
  const logbook = new Logbook();
  for (let k = 0; k <= 60; k++) {
    logbook.note(session.state, false);
    session.send({ type: "step" });
  }
  while (session.state.ticks > 30) session.send({ type: "rewind" });
  logbook.note(session.state, false);
  const rowsOf = (csv: string) =>
    csv
      .trim()
      .split("\r\n")
      .slice(1)
      .map((line) => line.split(",").map(Number));
  const totals = rowsOf(logbook.totalsCsv());
  expect(totals.map(([seconds]) => seconds)).toEqual([0, 0.1, 0.2, 0.3, 0.4, 0.5]);
  for (const row of totals) expect(row[3]).toBeCloseTo((800 * 110 ** 2) / 2, 3);
  for (const column of [2, 3]) {
    expect(rowsOf(logbook.spreadCsv()).reduce((sum, row) => sum + row[column], 0)).toBeCloseTo(1, 2);
  }
});

test("slow time is told of from its second second, until the machine keeps up again", () => {
  const { state } = start();
  const meter = new PaceMeter();
  const shares = [0, 1, 0.5, 0.5, 0.9, 1].map((seconds, k) => {
    state.seconds += seconds;
    meter.note(state, 1000 * k);
    return meter.share?.toFixed(1);
  });
  expect(shares).toEqual([undefined, undefined, undefined, "0.5", "0.9", undefined]);
});
