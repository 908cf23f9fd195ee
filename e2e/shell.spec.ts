import { expect, type Locator } from "@playwright/test";
import { waitForColour } from "./find-by-colour.ts";
import { plugInGamepad } from "./gamepad.ts";
import { test } from "./player.ts";

test("the hub links to its games, and fits the screen's width", async ({ player, page }) => {
  await page.goto("/");
  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
  const addresses = await page
    .getByRole("link")
    .evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  expect(addresses).toEqual(
    expect.arrayContaining(["#/air-hockey", "#/ball-sandbox", "#/block-puzzle", "#/aim-trainer", "#/carrom"]),
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize()!.width);

  await page.goto("/#/scores/pinball");
  await expect(page.getByRole("heading", { name: "Off the table" })).toBeVisible();
  await page.goto("/pinball");
  await player.activate(page.getByRole("link", { name: "Back to the hub" }));
  await expect(page.getByRole("heading", { name: "Carom" })).toBeVisible();
});

test("Scores opens on the board in its address only if the game has that board", async ({ page }) => {
  await page.goto("/#/scores/block-puzzle/compact");
  await expect(page.getByRole("option", { name: "Compact", selected: true })).toBeAttached();
  await page.goto("/#/scores/block-puzzle/zzz");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Leaderboard" })).toBeVisible();
  await expect(page.getByRole("option", { name: "Zzz" })).toHaveCount(0);
});

test("a game pauses, mutes, goes fullscreen and leads back to the hub", async ({ player, page }) => {
  await player.open("Air hockey");
  await player.expectPhase("menu");
  await page.keyboard.press("Enter");
  await player.expectPhase("countdown");
  await page.keyboard.press("Escape");
  await player.wait(5000);
  await player.press("Mute");
  await player.press("Resume");
  await player.expectPhase("countdown");

  await player.press("Fullscreen");
  await player.press("Exit fullscreen");
  await player.activate(page.getByRole("link", { name: "Back to the hub" }));
  await expect(page).toHaveTitle("Carom");
  await player.activate(page.getByRole("link", { name: "Block puzzle" }));
  await expect(page.getByRole("button", { name: "Unmute" })).toBeVisible();
});

test("a gamepad alone picks a mode, plays, pauses and resumes", async ({ player, page }) => {
  const push = await plugInGamepad(player);
  await player.open("Block puzzle");
  await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  const pushUntilFocused = (direction: "up" | "down", control: Locator) =>
    expect(async () => {
      await push(direction);
      await expect(control).toBeFocused({ timeout: 200 });
    }).toPass();
  await pushUntilFocused("up", page.getByRole("radio", { checked: true }));
  // The desktop's menu opens on Classic, and the phone's on Compact.
  await push(...(player.touch ? (["left", "right"] as const) : (["right"] as const)));
  await expect(page.getByRole("radio", { name: "Compact" })).toBeChecked();
  await pushUntilFocused("down", page.getByRole("button", { name: "Play", exact: true }));
  await push("south");
  const tray = page.getByRole("list", { name: "Tray" }).getByRole("listitem");
  await expect(tray).toHaveCount(3);
  await push("down", "start");
  await player.expectPhase("paused");
  await push("south");
  await player.expectPhase("playing");
  // If the game had also received the press that resumed it, this one would place the piece instead of lifting it.
  await push("south");
  await expect(tray).toHaveCount(3);
  await push("south");
  await expect(tray).toHaveCount(2);
});

test("a crash shows its cause and a way back", async ({ page }) => {
  await page.goto("/#/ball-sandbox");
  await expect(page.locator("[data-phase=playing]")).toBeVisible();
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.clearRect = () => {
      throw new Error("The floor gave way");
    };
  });
  await expect(page.getByRole("alert")).toContainText("The floor gave way");
  await page.getByRole("link", { name: "Back to the hub" }).click();
  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
});

test("a playfield settles in a host with no size, or no height of its own", async ({ player, page }) => {
  await player.open("Air hockey");
  await player.press("Play");
  const restyle = (css: string) =>
    page
      .getByRole("application", { includeHidden: true })
      .evaluate((host, text) => void (host.style.cssText = text), css);
  const ratio = player.touch ? 2 : 1;
  await restyle("width: 0; height: 0");
  await expect(page.locator("canvas")).toHaveJSProperty("width", 0);
  await player.wait(200);
  for (const display of ["block", "flex"]) {
    await restyle(`position: static; width: 261px; display: ${display}`);
    await player.wait(200);
    await expect(player.canvas).toHaveJSProperty("width", 261 * ratio);
    await expect.poll(async () => Math.round((await player.canvas.boundingBox())!.height)).toBe(487);
    await waitForColour(player, "#fdfbf6");
  }
});

test("a key that is taken from another action is swapped, and the help follows", async ({ player, page }) => {
  test.skip(player.touch, "It needs keys");
  await page.goto("/#/settings");
  await page.getByText("Air hockey").click();
  await page.getByRole("button", { name: "Blue left" }).click();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("button", { name: "Blue right" })).toHaveText(/Left$/);
  await page.goto("/#/air-hockey");
  await expect(page.getByText("Steer with the mouse or Up/Right/Down/Left")).toBeVisible();
});

test("a key that is rebound in Settings works in the game", async ({ player, page }) => {
  test.skip(player.touch, "It needs keys");
  await page.goto("/#/settings");
  await page.getByText("Block puzzle").click();
  await page.getByRole("button", { name: "Hint" }).press("Enter");
  await page.keyboard.press("j");
  await page.goto("/#/block-puzzle");
  await player.press("Play");
  await player.expectPhase("playing");
  await page.keyboard.press("j");
  await expect(player.dialog).toContainText("A hint makes this run unranked");
});

test("50 changes of game leave one canvas and one frame loop", async ({ player, page }) => {
  test.skip(player.touch, "Nothing here depends on the screen");
  await page.goto("/");
  for (let k = 0; k < 50; k++) {
    const [game, title] = k % 2 ? ["air-hockey", "Air hockey"] : ["block-puzzle", "Block puzzle"];
    await page.evaluate((hash) => void (location.hash = hash), `#/${game}`);
    await page.getByRole("heading", { name: title, level: 1 }).waitFor();
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("canvas")).toHaveCount(1);
  await player.expectPhase("countdown");
  const loops = await page.evaluate(async () => {
    const request = requestAnimationFrame;
    let requests = 0;
    await new Promise(request);
    window.requestAnimationFrame = (callback) => (requests++, request(callback));
    await new Promise(request);
    return requests;
  });
  expect(loops).toBe(1);
});
