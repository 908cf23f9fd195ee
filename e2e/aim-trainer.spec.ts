import { rules } from "@carom/aim-trainer/rules";
import { Session } from "@carom/engine";
import { expect } from "@playwright/test";
import { find, middleOf, patchOf } from "./picture.ts";
import { type Player, type Point, SEED, test } from "./player.ts";

const [PINK, INNER_RING] = ["#ff5c8f", "#fff3ee"];

async function start(player: Player) {
  await player.open("Aim trainer");
  await player.press("Play");
  await player.expectPhase("countdown");
  await player.wait(3200);
  await player.expectPhase("playing");
}

/** Under pointer lock only the mouse's travel counts, wherever it is said to be. */
const mice = new WeakMap<Player, Point>();

/** Turns toward the one live target, a little at a time, as a hand would. */
async function aimAtRing(player: Player) {
  const centre = middleOf((await player.canvas.boundingBox())!);
  const mouse = mice.get(player) ?? { ...centre };
  mice.set(player, mouse);
  for (let k = 0; k < 12; k++) {
    const target = middleOf(await find(player, INNER_RING));
    mouse.x += Math.round(Math.max(-100, Math.min(100, target.x - centre.x)));
    mouse.y += Math.round(Math.max(-100, Math.min(100, target.y - centre.y)));
    await player.move(mouse);
    await player.wait(17);
  }
}

test("two bullseyes and a miss, and then the targets take over", async ({ player, page }) => {
  await start(player);
  const canvas = (await player.canvas.boundingBox())!;
  const centre = middleOf(canvas);

  async function shoot(at = centre) {
    await (player.touch ? player.down(at) : page.mouse.down());
    await player.up();
  }

  if (!player.touch) expect(await page.evaluate(() => document.pointerLockElement?.tagName)).toBe("CANVAS");
  await shoot();
  for (let hits = 0; hits < 2; hits++) {
    while (!(await patchOf(player, INNER_RING))) await player.wait(100);
    if (!player.touch) await aimAtRing(player);
    await shoot(middleOf(await find(player, INNER_RING)));
    await player.wait(100);
  }

  await player.wait(11_000);
  await expect(player.results.getByRole("heading")).toHaveText("6");
  await expect(player.results).toContainText("67%");
  await expect(player.results).toContainText(player.touch ? "touch" : "mouse");
  await expect(player.results).toContainText("Your first run");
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

test("losing the pointer lock pauses, and resuming or restarting takes it again", async ({
  player,
  page,
}) => {
  test.skip(player.touch, "A finger locks nothing");
  await start(player);
  await page.evaluate(() => document.exitPointerLock());
  await player.expectPhase("paused");
  await player.press("Resume");
  await player.expectPhase("countdown");
  await player.wait(2200);
  await player.expectPhase("playing");
  await page.keyboard.press("r");
  await player.expectPhase("countdown");
  expect(await page.evaluate(() => document.pointerLockElement?.tagName)).toBe("CANVAS");
});

test("a turn of exactly 360° comes back to the very same view", async ({ player, page }) => {
  test.skip(player.touch, "A finger turns nothing");
  await player.open("Aim trainer");
  await page.getByLabel("Fitts test").click();
  await page.getByText(/^Mouse:/).click();
  await page.getByLabel("Bring it from").selectOption("Valorant");
  await page.getByRole("textbox", { name: "Sensitivity" }).fill(" 7,2 ");
  await expect(page.getByText("Mouse: 2.27 cm/360")).toBeVisible();
  await page.getByLabel("Bring it from").selectOption("cm/360");
  await page.getByRole("textbox", { name: "Centimetres" }).fill("3,81");
  const play = middleOf((await page.getByRole("button", { name: "Play" }).boundingBox())!);
  await page.mouse.click(play.x, play.y);
  await player.expectPhase("countdown");
  await player.wait(3600);
  const before = await find(player, INNER_RING);

  // 3.81 cm at 800 DPI is 1,200 counts.
  const mouse = { x: Math.floor(play.x), y: play.y };
  const turn = async (counts: number) => {
    await page.mouse.move((mouse.x -= counts), mouse.y, { steps: Math.ceil(counts / 50) });
    await player.wait(100);
    return patchOf(player, INNER_RING);
  };
  expect(await turn(600)).toBeUndefined();
  expect(await turn(599)).not.toEqual(before);
  expect(await turn(1)).toEqual(before);
});

for (const [turn, drill] of [
  "Grid",
  "Precision",
  "Flick",
  "Tracking",
  "Reaction",
  "Fitts test",
  "Custom",
  "Daily",
].entries()) {
  test(`${drill} is played to its results`, async ({ player, page }) => {
    // The rules' own tests cover every drill with both devices. Here they take turns.
    test.skip(player.touch !== (turn % 2 === 1));
    await player.open("Aim trainer");
    await player.activate(page.getByRole("radio", { name: drill }));
    await player.press("Play");
    await player.expectPhase("countdown");
    // A small window makes its many frames quick.
    await page.setViewportSize({ width: 320, height: 400 });
    await player.wait(3200);
    const fitts = drill === "Fitts test";
    for (let shots = 0; shots < (fitts ? 56 : 2); shots++) {
      await player.wait(100);
      const ring = player.touch ? await patchOf(player, INNER_RING) : undefined;
      await (player.touch ? player.down(ring ? middleOf(ring) : { x: 160, y: 200 }) : page.mouse.down());
      await player.wait(100);
      await player.up();
    }
    while (!(await player.results.isVisible())) await player.wait(2000);
    await expect(player.results).toContainText(`${drill}, by ${player.touch ? "touch" : "mouse"}`);
    // Two clicks give no median reaction.
    const ranked = !["Custom", "Reaction"].includes(drill);
    await expect(player.results).toContainText(ranked ? "Your first run" : "Unranked");
    if (fitts) await expect(player.results).toContainText("small, far");
  });
}
