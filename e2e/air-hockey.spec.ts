import { expect } from "@playwright/test";
import { middleOf, waitForColour } from "./find-by-colour.ts";
import { findTable, KNOB_COLOURS } from "./hockey-table.ts";
import { test } from "./player.ts";

test("a match against the computer is played to its end", async ({ player }) => {
  await player.open("Air hockey");
  await player.activate(player.page.getByRole("radio", { name: "Slugger" }));
  await player.press("Play");
  await player.expectPhase("countdown");
  await player.wait(100);
  const { at, puck } = await findTable(player);

  await player.down(at(-300, 600));
  await player.wait(100);
  const mallet = middleOf(await waitForColour(player, KNOB_COLOURS[0]));
  expect(Math.hypot(mallet.x - at(-300, 600).x, mallet.y - at(-300, 600).y)).toBeLessThan(4);

  // Red swipes at the puck whenever it is in its half, and otherwise leaves the goal open.
  for (let turn = 0; turn < 400 && !(await player.results.isVisible()); turn++) {
    const position = await puck();
    if (position && position.y > -30) {
      for (const [aside, behind] of [
        [130, 130],
        [0, 130],
        [0, -100],
      ]) {
        await player.move(at(position.x - Math.sign(position.x || 1) * aside, position.y + behind));
        await player.wait(100);
      }
    }
    await player.move(at(-470, 100));
    await player.wait(1000);
  }
  await player.up();
  await expect(player.results.getByRole("heading")).toHaveText(/^(7:[0-6]|[0-6]:7)$/);
  await expect(player.results).toContainText("Your first run");
});

test("two people share the screen, with two fingers or with mouse and keys", async ({ player, page }) => {
  await player.open("Air hockey");
  await player.activate(page.getByLabel("Two players"));
  await player.press("Play");
  await player.expectPhase("countdown");
  await player.wait(100);
  const { at } = await findTable(player);

  async function moveRed(x: number, y: number) {
    await player.move(at(x, y));
    await player.wait(100);
  }

  async function moveBlue(x: number, y: number, key: string) {
    await (player.touch ? player.move(at(x, y), 1) : page.keyboard.down(key));
    await player.wait(100);
    await page.keyboard.up(key);
    await player.wait(100);
  }

  await player.down(at(0, 800));
  if (player.touch) await player.down(at(0, -800), 1);
  // They take turns to step aside, and to shoot straight down the table.
  for (let goals = 1; goals <= 7; goals++) {
    await moveBlue(-300, -800, "ArrowUp");
    await moveRed(0, 800);
    await player.wait(3000);
    await moveRed(0, 200);
    await player.wait(600);
    await expect(player.score).toHaveText(`${goals}:${goals - 1}`);
    if (goals === 7) break;

    await player.expectPhase("countdown");
    await moveRed(300, 800);
    await moveBlue(0, -800, "ArrowDown");
    await player.wait(3000);
    for (let k = 0; k < 3; k++) await moveBlue(0, -200, "ArrowLeft");
    await player.wait(800);
    await expect(player.score).toHaveText(`${goals}:${goals}`);
    for (let k = 0; k < 3; k++) await moveBlue(0, -800, "ArrowRight");
  }
  await player.up();
  await player.wait(3500);
  await player.expectPhase("over");
  await expect(player.results).toContainText("Red wins");
});
