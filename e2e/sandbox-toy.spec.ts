// Building a machine, and handing a scene out.
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { boxOfColour, middleOf, waitForColour } from "./find-by-colour.ts";
import { type Player, test } from "./player.ts";
import { ballCountOf, FLOOR, fillField, openPanelTab, pointAt, tapAt, untilLoaded } from "./sandbox.ts";
import { freePort } from "./server.ts";

const [POURED_BLUE, BUMPER, LIGHT_FLOOR] = ["#6b8cff", "#e8442e", "#fdfbf6"];

async function openScene(player: Player, title: string) {
  await player.open("Ball sandbox");
  await player.wait(100);
  await openPanelTab(player, "Scenes");
  await player.press(title);
  await player.wait(100);
}

async function openEmptyScene(player: Player) {
  await openScene(player, "Build your own");
  await untilLoaded(player, player.page.getByRole("button", { name: "Bumper" }));
  await player.page.waitForLoadState("networkidle");
}

test("a tap keeps pouring the colour that was picked, until a drain takes as much", async ({
  player,
  page,
}) => {
  await openEmptyScene(player);
  await tapAt(player, 0.5, 0.2);
  await tapAt(player, 0.5, 0.2);
  await player.activate(page.getByRole("radio", { name: "Blue" }));
  await player.press("Done");
  await player.wait(3000);
  await expect(ballCountOf(player)).toHaveText(/^1\d balls/);
  await waitForColour(player, POURED_BLUE);

  await player.press("Drain");
  await tapAt(player, 0.5, 0.45);
  await player.press("Clear");
  await player.wait(3000);
  await expect(ballCountOf(player)).toHaveText(/^[0-3] ball/);
});

test("a part is placed, moved and erased, and each of these is undone and redone", async ({ player }) => {
  await openEmptyScene(player);
  const [from, to] = [await pointAt(player, 0.3, 0.5), await pointAt(player, 0.7, 0.5)];
  /** How far across the box the bumper is, in tenths. */
  async function expectBumperAt(tenths?: number) {
    await player.wait(400);
    const [floor, bumper] = [await waitForColour(player, FLOOR), await boxOfColour(player, BUMPER)];
    expect(bumper && Math.round((10 * (middleOf(bumper).x - floor.x)) / floor.width)).toBe(tenths);
  }
  await player.press("Bumper");
  await tapAt(player, 0.3, 0.5);
  await expectBumperAt(3);
  await player.down(from);
  for (const x of [(from.x + to.x) / 2, to.x]) await player.move({ x, y: to.y });
  await player.up();
  await player.press("Done");
  await expectBumperAt(7);
  await player.press("Erase");
  await tapAt(player, 0.7, 0.5);
  await expectBumperAt(undefined);
  for (const [button, tenths] of [
    ["Undo", 7],
    ["Undo", 3],
    ["Undo", undefined],
    ["Redo", 3],
    ["Redo", 7],
  ] as const) {
    await player.press(button);
    await expectBumperAt(tenths);
  }
});

test("a pinch zooms with the pour tool, and pours nothing", async ({ player, page, hasTouch }) => {
  test.skip(!hasTouch, "A pinch needs fingers");
  await openEmptyScene(player);
  await player.press("Pour");
  const { x, y } = await pointAt(player, 0.5, 0.5);
  await player.down({ x: x - 20, y }, 0);
  await player.wait(50);
  await player.down({ x: x + 20, y }, 1);
  await player.move({ x: x + 90, y }, 1);
  await player.up();
  await untilLoaded(player, page.getByRole("button", { name: "Fit" }));
  await expect(ballCountOf(player)).toHaveText("0 balls");
});

test("a link follows the scene, and opens it paused, with its caption, overlays and theme", async ({
  player,
  page,
}) => {
  await openScene(player, "Ideal gas");
  await openPanelTab(player, "Physics");
  await fillField(player, "Restitution", "0,5");
  await player.activate(page.getByRole("checkbox", { name: "Arrows" }));
  await openPanelTab(player, "Save");
  await player.press("Link");
  const field = page.getByRole("textbox", { name: "Link" });
  await untilLoaded(player, field);
  const first = await field.inputValue();
  await page.getByRole("textbox", { name: "Your caption" }).fill("<i>Why</i> does it cool?");
  await player.activate(page.getByRole("checkbox", { name: "Projector" }));
  await expect(field).not.toHaveValue(first);
  const link = await field.inputValue();

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await untilLoaded(player, page.getByText("<i>Why</i> does it cool?"));
  await player.expectPhase("paused");
  await expect(ballCountOf(player)).toHaveText("800 balls");
  await waitForColour(player, LIGHT_FLOOR);
  expect(await boxOfColour(player, FLOOR)).toBeUndefined();
  await openPanelTab(player, "Physics");
  await expect(page.getByRole("textbox", { name: "Restitution" })).toHaveValue("0.5");
  await expect(page.getByRole("checkbox", { name: "Arrows" })).toBeChecked();
});

test("another site can frame the snippet's page, which shows only the sandbox, and no other page", async ({
  player,
  page,
  baseURL,
  hasTouch,
}) => {
  test.skip(hasTouch, "Nothing here depends on the screen");
  await page.goto("/#/ball-sandbox/mode/cradle");
  await player.press("Save");
  await player.press("Link");
  await page.getByText("Put it on your own page").click();
  const snippet = await page.getByRole("textbox", { name: "HTML" }).inputValue();
  const html = `${snippet}<iframe src="${baseURL}/embed.html#/settings"></iframe><iframe src="${baseURL}/"></iframe>`;
  const school = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  const port = await freePort();
  await new Promise<void>((resolve) => school.listen(port, "127.0.0.1", resolve));
  try {
    await page.goto(`http://127.0.0.1:${port}/`);
    const [scene, settings, hub] = [0, 1, 2].map((k) => page.locator("iframe").nth(k).contentFrame());
    await expect(scene.locator("[data-phase=paused] header")).toContainText("Newton's cradle");
    await expect(scene.getByRole("link")).toHaveCount(0);
    await expect(settings.locator("header")).toContainText("Classic");
    await expect(hub.getByRole("link", { name: "Air hockey" })).toHaveCount(0);
    expect(player.errors.splice(0)).toEqual([expect.stringContaining("frame-ancestors")]);
  } finally {
    school.close().closeAllConnections();
  }
});
