import { rules } from "@carom/aim-trainer/rules";
import { Session } from "@carom/engine";
import { expect } from "@playwright/test";
import { find, middleOf, patchOf } from "./picture.ts";
import { type Player, SEED, test } from "./player.ts";

const [PINK, INNER_RING] = ["#ff5c8f", "#fff3ee"];

async function start(player: Player) {
  await player.open("Aim trainer");
  await player.press("Play");
  await player.expectPhase("countdown");
  await player.wait(3200);
  await player.expectPhase("playing");
}

test("two bullseyes and a miss, and then the targets take over", async ({ player, page }) => {
  await start(player);
  const canvas = (await player.canvas.boundingBox())!;
  const centre = middleOf(canvas);
  const mouse = { ...centre };

  /** Turns toward the one live target, a little at a time, as a hand would. */
  async function bringUnderCrosshair() {
    for (let k = 0; k < 12; k++) {
      const target = middleOf(await find(player, INNER_RING));
      mouse.x += Math.round(Math.max(-100, Math.min(100, target.x - centre.x)));
      mouse.y += Math.round(Math.max(-100, Math.min(100, target.y - centre.y)));
      await player.move(mouse);
      await player.wait(17);
    }
  }

  async function shoot(at = centre) {
    await (player.touch ? player.down(at) : page.mouse.down());
    await player.up();
  }

  if (!player.touch) expect(await page.evaluate(() => document.pointerLockElement?.tagName)).toBe("CANVAS");
  await shoot();
  for (let hits = 0; hits < 2; hits++) {
    while (!(await patchOf(player, INNER_RING))) await player.wait(100);
    if (!player.touch) await bringUnderCrosshair();
    await shoot(middleOf(await find(player, INNER_RING)));
    await player.wait(100);
  }

  await player.wait(11_000);
  await expect(player.results.getByRole("heading")).toHaveText("6");
  await expect(player.results).toContainText("67%");
  await expect(player.results).toContainText(player.touch ? "touch" : "mouse");
  await expect(player.results).toContainText("Rank 1 of 1");
  expect(await page.evaluate(() => document.pointerLockElement)).toBeNull();
});

test("resizing changes nothing in the run, and a finger can reach every target", async ({ player, page }) => {
  await start(player);
  await player.wait(8400);
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(player.canvas).toHaveJSProperty("width", width * (player.touch ? 2 : 1));
    if (!player.touch) continue;
    const targets = await find(player, PINK);
    const bar = (await page.locator("header").boundingBox())!;
    expect(targets.y).toBeGreaterThan(bar.y + bar.height);
    expect(
      Math.min(targets.x, width - targets.x - targets.width, height - targets.y - targets.height),
    ).toBeGreaterThan(2);
  }
  await player.wait(2500);
  const untouched = new Session(rules, { mode: "survival" }, SEED);
  untouched.advanceTo(60_000);
  await expect(player.results).toContainText(`${(untouched.now / 1000).toFixed(1)} s`);
});

test("losing the pointer lock pauses, and resuming takes it again", async ({ player, page }) => {
  test.skip(player.touch, "A finger locks nothing");
  await start(player);
  await page.evaluate(() => document.exitPointerLock());
  await player.expectPhase("paused");
  await player.press("Resume");
  await player.expectPhase("playing");
  expect(await page.evaluate(() => document.pointerLockElement?.tagName)).toBe("CANVAS");
});
