import { expect } from "@playwright/test";
import { find, middleOf, patchOf } from "./picture.ts";
import { test } from "./player.ts";

const [FLOOR, FASTEST] = ["#16333a", "#f2723c"];

test("a thrown ball flies off the way that it was thrown", async ({ player }) => {
  await player.open("Ball sandbox");
  await player.expectPhase("playing");
  const box = await find(player, FLOOR);
  const { x, y } = middleOf(box);
  const step = Math.max(box.width, box.height) / 25;
  // No ball of the classic scene is fast enough for this colour.
  expect(await patchOf(player, FASTEST)).toBeUndefined();

  await player.press("Pause");
  await player.expectPhase("paused");
  await player.down({ x, y });
  for (let k = 1; k <= 4; k++) {
    await player.wait(40);
    await player.move({ x: x + k * step, y });
  }
  await player.up();
  await player.wait(100);
  const before = middleOf(await find(player, FASTEST));

  await player.press("Continue");
  await player.expectPhase("playing");
  await player.wait(20);
  await player.wait(20);
  const after = middleOf(await find(player, FASTEST));
  expect(after.x - before.x).toBeGreaterThan(step / 4);
  expect(Math.abs(after.y - before.y)).toBeLessThan(2);
});

test("balls are added, and a reshuffle starts afresh", async ({ player, page }) => {
  await player.open("Ball sandbox");
  const balls = async () => {
    await player.wait(100);
    return Number.parseInt(await page.getByText(/^\d+ balls$/).innerText(), 10);
  };
  const opening = await balls();
  await player.press("Add balls");
  await player.press("Add balls");
  await expect.poll(balls).toBe(opening + 20);
  await player.press("Reshuffle");
  await expect.poll(balls).toBeLessThanOrEqual(20);
});
