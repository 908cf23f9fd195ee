import { deflateRawSync } from "node:zlib";
import { rules } from "@carom/aim-trainer/rules";
import { Session } from "@carom/engine";
import { expect } from "@playwright/test";
import { boxOfColour, middleOf, waitForColour } from "./find-by-colour.ts";
import { type Player, type Point, SEED, test } from "./player.ts";

const [PINK, INNER_RING] = ["#ff5c8f", "#fff3ee"];

async function start(player: Player, drill = "Survival") {
  await player.open("Aim trainer");
  await player.activate(player.page.getByRole("radio", { name: drill }));
  await player.press("Play");
  await player.expectPhase("countdown");
  await player.wait(3200);
  await player.expectPhase("playing");
}

async function waitForResults(player: Player) {
  while (!(await player.results.isVisible())) await player.wait(2000);
}

/** Waits for the last hit's sparks to fade, then taps `offsetX` pixels right of the only live target's centre. */
async function tapTarget(player: Player, offsetX = 0) {
  await player.wait(700);
  const { x, y } = middleOf(await waitForColour(player, INNER_RING));
  await player.down({ x: x + offsetX, y });
  await player.up();
}

/** Each player's last mouse position. Under pointer lock only the movement between positions counts. */
const mousePositions = new WeakMap<Player, Point>();

/** Turns the camera toward the only live target in small steps. */
async function aimAtRing(player: Player) {
  const centre = middleOf((await player.canvas.boundingBox())!);
  const mouse = mousePositions.get(player) ?? { ...centre };
  mousePositions.set(player, mouse);
  for (let k = 0; k < 12; k++) {
    const target = middleOf(await waitForColour(player, INNER_RING));
    mouse.x += Math.round(Math.max(-100, Math.min(100, target.x - centre.x)));
    mouse.y += Math.round(Math.max(-100, Math.min(100, target.y - centre.y)));
    await player.move(mouse);
    await player.wait(17);
  }
}

test("a survival run with two bullseyes and a miss scores 6, at 67% accuracy", async ({ player, page }) => {
  await start(player);
  const canvas = (await player.canvas.boundingBox())!;
  const centre = middleOf(canvas);

  async function shoot(at = centre) {
    await (player.touch ? player.down(at) : page.mouse.down());
    await player.up();
  }

  if (!player.touch) expect(await page.evaluate(() => document.pointerLockElement?.role)).toBe("application");
  await shoot();
  for (let hits = 0; hits < 2; hits++) {
    while (!(await boxOfColour(player, INNER_RING))) await player.wait(100);
    if (!player.touch) await aimAtRing(player);
    await shoot(middleOf(await waitForColour(player, INNER_RING)));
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
    const targets = await waitForColour(player, PINK);
    const bar = (await page.locator("header").boundingBox())!;
    expect(targets.y).toBeGreaterThan(bar.y + bar.height);
    expect(
      Math.min(targets.x, width - targets.x - targets.width, height - targets.y - targets.height),
    ).toBeGreaterThan(2);
  }
  await player.wait(2500);
  const idleRun = new Session(rules, { mode: "survival" }, SEED);
  idleRun.advanceTo(60_000);
  await expect(player.results).toContainText(`${(idleRun.now / 1000).toFixed(1)} s`);
});

test("losing the pointer lock pauses, and resuming or restarting takes it again", async ({
  player,
  page,
}) => {
  test.skip(player.touch, "Touch uses no pointer lock");
  await start(player);
  await page.evaluate(() => document.exitPointerLock());
  await player.expectPhase("paused");
  await player.press("Resume");
  await player.expectPhase("countdown");
  await player.wait(2200);
  await player.expectPhase("playing");
  await page.keyboard.press("r");
  await player.expectPhase("countdown");
  expect(await page.evaluate(() => document.pointerLockElement?.role)).toBe("application");
});

test("a turn of exactly 360° comes back to the very same view", async ({ player, page }) => {
  test.skip(player.touch, "Touch has no camera to turn");
  await player.open("Aim trainer");
  await page.getByLabel("Fitts test").click();
  await page.getByText(/^Mouse:/).click();
  await page.getByLabel("Convert from").selectOption("Valorant");
  await page.getByRole("textbox", { name: "Sensitivity" }).fill(" 7,2 ");
  await expect(page.getByText("Mouse: 2.27 cm/360")).toBeVisible();
  await page.getByLabel("Convert from").selectOption("cm/360");
  await page.getByRole("textbox", { name: "Centimetres" }).fill("3,81");
  const play = middleOf((await page.getByRole("button", { name: "Play" }).boundingBox())!);
  await page.mouse.click(play.x, play.y);
  await player.expectPhase("countdown");
  await player.wait(3600);
  const before = await waitForColour(player, INNER_RING);

  // 3.81 cm at 800 DPI is 1,200 counts.
  const mouse = { x: Math.floor(play.x), y: play.y };
  const turn = async (counts: number) => {
    await page.mouse.move((mouse.x -= counts), mouse.y, { steps: Math.ceil(counts / 50) });
    await player.wait(100);
    return boxOfColour(player, INNER_RING);
  };
  expect(await turn(600)).toBeUndefined();
  expect(await turn(599)).not.toEqual(before);
  expect(await turn(1)).toEqual(before);
});

test("a reaction drill with no click has nine misses, no time and no rank", async ({ player }) => {
  await start(player, "Reaction");
  await waitForResults(player);
  await expect(player.results.getByRole("heading")).toHaveText("No time");
  await expect(player.results.getByRole("term")).toHaveText(["missed", "false starts"]);
  await expect(player.results.getByRole("definition")).toHaveText(["9", "0"]);
  await expect(player.results).toContainText("Unranked");
});

test("a Fitts test shows its time limit, and is unfinished when that is reached", async ({
  player,
  page,
}) => {
  test.skip(!player.touch, "One device is enough for three minutes");
  await start(player, "Fitts test");
  await expect(page.locator("header")).toContainText("of 56 · 180 s left");
  await tapTarget(player);
  await waitForResults(player);
  await expect(player.results.getByRole("heading")).toHaveText("Unfinished");
  await expect(player.results).toContainText("Unranked");
  await expect(player.results).toContainText("after 1 of 56 targets");
});

test("advice names the side that the player saw, and is in view, on a phone that is turned in mid-run", async ({
  player,
  page,
}) => {
  test.skip(!player.touch, "Only the touch view rotates");
  await start(player, "Flick");
  for (const [width, height] of [
    [360, 740],
    [740, 340],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(player.canvas).toHaveJSProperty("width", 2 * width);
    for (let hits = 0; hits < 6; hits++) await tapTarget(player, -8);
  }
  await waitForResults(player);
  const advice = player.results.getByText("Your shots fall left of the centre");
  await expect(advice).toBeVisible();
  for (const height of [340, 360]) {
    await page.setViewportSize({ width: 740, height });
    for (const shown of [advice, player.results.getByRole("heading")])
      await expect(shown).toBeInViewport({ ratio: 0.99 });
  }
  const dots = player.results.locator("figure circle[cx]");
  const dotXs = await dots.evaluateAll((all) => all.map((dot) => Number(dot.getAttribute("cx"))));
  expect(dotXs.filter((x) => x < -0.2)).toHaveLength(12);
});

test("the custom form says what fits, and keeps its layout as its values change", async ({
  player,
  page,
}) => {
  await player.open("Aim trainer");
  await player.activate(page.getByRole("radio", { name: "Custom" }));
  const menu = page.getByRole("region", { name: "Menu" });
  await menu.getByRole("textbox", { name: "Size" }).waitFor();
  /** The menu's height, and how far down it each control is. */
  const layout = () =>
    menu.evaluate((element) => [
      element.scrollHeight,
      ...[...element.querySelectorAll("input")].map(({ offsetTop }) => offsetTop),
    ]);
  for (const viewport of [page.viewportSize()!, { width: 740, height: 340 }]) {
    await page.setViewportSize(viewport);
    const before = await layout();
    for (const values of [
      ["0.2", "1", "0", "0", "5"],
      ["2", "9", "9.75", "2.25", "300"],
    ]) {
      for (const [k, name] of ["Size", "Count", "Speed", "Life (s)", "Length (s)"].entries()) {
        const field = menu.getByRole("textbox", { name });
        await field.fill(values[k]);
        await field.press("Enter");
        expect(await layout()).toEqual(before);
      }
    }
  }
  await expect(menu).toContainText(
    player.touch ? "About 2 to 3 targets will fit" : "About 4 to 6 targets will fit",
  );
});

test("a link to a custom drill with a value out of range says what is allowed", async ({ page }) => {
  const link = deflateRawSync(JSON.stringify({ format: 1, setup: { mode: "custom", size: 7 } }));
  await page.goto(`/#/aim-trainer/with/${link.toString("base64url")}`);
  await expect(page.getByRole("region", { name: "Menu" })).toContainText("It must be a number from 0.2 to 2");
});

for (const [index, drill] of [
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
    // The rules' own tests cover every drill with both devices. Here the devices alternate.
    test.skip(player.touch !== (index % 2 === 1));
    await player.open("Aim trainer");
    await player.activate(page.getByRole("radio", { name: drill }));
    await player.press("Play");
    await player.expectPhase("countdown");
    // A small window makes the many frames faster to draw.
    await page.setViewportSize({ width: 320, height: 400 });
    await player.wait(3200);
    const fitts = drill === "Fitts test";
    for (let shots = 0; shots < (fitts ? 56 : 2); shots++) {
      await player.wait(100);
      const ring = player.touch ? await boxOfColour(player, INNER_RING) : undefined;
      await (player.touch ? player.down(ring ? middleOf(ring) : { x: 160, y: 200 }) : page.mouse.down());
      await player.wait(100);
      await player.up();
    }
    await waitForResults(player);
    await expect(player.results).toContainText(`${drill}, by ${player.touch ? "touch" : "mouse"}`);
    // Two clicks give no median reaction.
    const ranked = !["Custom", "Reaction"].includes(drill);
    const standing = drill === "Daily" ? "1-day streak" : "Your first run";
    await expect(player.results).toContainText(ranked ? standing : "Unranked");
    if (fitts) await expect(player.results).toContainText("small, far");
  });
}
