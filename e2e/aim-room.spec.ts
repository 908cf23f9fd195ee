import { readFile } from "node:fs/promises";
import { deflateRawSync } from "node:zlib";
import { positionAt, rules } from "@carom/aim-trainer/rules";
import { Session } from "@carom/engine";
import { expect } from "@playwright/test";
import { middleOf, waitForColour } from "./find-by-colour.ts";
import { type Player, SEED, test } from "./player.ts";

const [PINK, INNER_RING] = ["#ff5c8f", "#fff3ee"];
/** The default sensitivity, and the rules' units. */
const [DEGREES_PER_COUNT, UNITS_PER_DEGREE] = [0.044, 240];

test.skip(({ hasTouch }) => hasTouch, "The room needs a mouse");

/** Presses Play and waits for the first target. Returns a function that moves the mouse to so many counts from there. */
async function play(player: Player) {
  const { page } = player;
  const at = middleOf((await page.getByRole("button", { name: "Play" }).boundingBox())!);
  const [x, y] = [Math.floor(at.x), Math.floor(at.y)];
  await page.mouse.click(x, y);
  await player.expectPhase("countdown");
  await player.wait(3200);
  return (right: number, down: number, steps = 1) =>
    page.mouse.move(x + Math.round(right), y + Math.round(down), { steps });
}

test("held fire on a tracked target scores, and the results give the lesson and a CSV with the settings", async ({
  player,
  page,
}) => {
  await player.open("Aim trainer");
  await player.activate(page.getByRole("radio", { name: "Custom" }));
  await player.activate(page.getByRole("radio", { name: "In the room" }));
  await player.activate(page.getByRole("radio", { name: "Hold" }));
  const values = { Size: 2, Count: 1, Speed: 2, "Length (s)": 10, Health: 0 };
  for (const [name, value] of Object.entries(values)) {
    await page.getByRole("textbox", { name }).fill(String(value));
    await page.keyboard.press("Enter");
  }
  const twin = new Session(
    rules,
    { mode: "custom", size: 2, count: 1, speed: 2, length: 10, room: { health: 0, fire: "held" } },
    SEED,
  );
  twin.advanceTo(100);
  // A small window makes the many frames faster to draw.
  await page.setViewportSize({ width: 640, height: 400 });
  const moveTo = await play(player);
  await page.mouse.down();
  for (let ms = 100; ms < 10_000; ms += 33) {
    const { x, y } = positionAt(twin.state.targets[0], ms);
    await moveTo(
      x / UNITS_PER_DEGREE / DEGREES_PER_COUNT,
      y / UNITS_PER_DEGREE / DEGREES_PER_COUNT,
      ms === 100 ? 20 : 1,
    );
    await player.wait(33);
  }
  await page.mouse.up();
  await player.wait(1500);
  await expect(player.results.getByRole("heading")).toHaveText(/^(9\d\d|1,000)$/);
  await expect(player.results.getByRole("term").nth(1)).toHaveText(/behind|ahead/);
  await expect(player.results.locator("figure canvas")).toBeVisible();

  const [download] = await Promise.all([page.waitForEvent("download"), player.press("History as CSV")]);
  const [header, row] = (await readFile(await download.path(), "utf8")).trim().split(/\r?\n/);
  expect(header).toMatch(/,sensitivity \(cm\/360\),field of view$/);
  expect(row).toMatch(/,25\.98,66$/);
});

test("the view fills the window at Valorant's field of view, with its crosshair, and Y inverted at half speed", async ({
  player,
  page,
}) => {
  await player.open("Aim trainer");
  await page.getByLabel("Flick").click();
  await page.getByText(/^Mouse:/).click();
  await page.getByLabel("Convert from").selectOption("Valorant");
  await player.press("Use its field of view, 103°");
  await page.getByRole("textbox", { name: "Vertical speed" }).fill("50");
  await page.getByLabel("Invert Y").click();
  await page.getByText("View and crosshair").click();
  const code = page.getByRole("textbox", { name: "Valorant crosshair code" });
  await code.fill("0;P;c;5;0t;12");
  await code.press("Enter");
  await expect(page.getByRole("alert")).toHaveText(
    "The setting “0t” is “12”, but must be a number from 0 to 10.",
  );
  await code.fill("0;P;c;5;h;0;0l;4;0o;2;0a;1;0f;0;1b;0");
  await code.press("Enter");
  await expect(page.getByRole("textbox", { name: "Gap" })).toHaveValue("2");

  const moveTo = await play(player);
  await player.wait(500);
  const { width, height } = page.viewportSize()!;
  expect(await player.canvas.boundingBox()).toEqual({ x: 0, y: 0, width, height });
  expect(await waitForColour(player, "#00ffff")).toEqual({
    x: width / 2 - 6,
    y: height / 2 - 6,
    width: 12,
    height: 12,
  });

  // Pulling back looks up, so the target in the middle moves down.
  await moveTo(0, 400, 20);
  await player.wait(100);
  const focalLength = ((16 / 9) * height) / 2 / Math.tan((103 * Math.PI) / 360);
  const expected = height / 2 + focalLength * Math.tan((200 * DEGREES_PER_COUNT * Math.PI) / 180);
  expect(Math.abs(middleOf(await waitForColour(player, INNER_RING)).y - expected)).toBeLessThan(1.5);
});

test("the sensitivity trials, even from another player's link, turn the camera by a factor of your own sensitivity, and don't show it", async ({
  player,
  page,
}) => {
  await player.open("Aim trainer");
  const link = deflateRawSync(JSON.stringify({ format: 1, setup: { mode: "sensitivity", cmPerTurn: 90 } }));
  await page.goto(`/#/aim-trainer/with/${link.toString("base64url")}`);
  await expect(page.getByText("This game is unranked.")).toBeVisible();
  // The menu ignores clicks while it slides in.
  await page.getByRole("button", { name: "Play" }).hover();
  const twin = new Session(rules, { mode: "sensitivity" }, SEED);
  const moveTo = await play(player);
  const factorOf = (trial: number) => 1.3 ** (twin.state.blockLevels![Math.floor(trial / 14)] - 2);
  expect(factorOf(14)).not.toBe(factorOf(0));
  const mouse = { x: 0, y: 0 };
  for (let trial = 0; trial <= 14; trial++) {
    twin.advanceTo(twin.now + 100);
    const [[{ x, y }], aim] = [twin.state.targets, twin.state.aim!];
    const unitsPerCount = UNITS_PER_DEGREE * DEGREES_PER_COUNT * factorOf(trial);
    await moveTo((mouse.x += (x - aim.x) / unitsPerCount), (mouse.y += (y - aim.y) / unitsPerCount), 20);
    await player.wait(100);
    if (trial === 14) break;
    await page.mouse.down();
    await page.mouse.up();
    await player.wait(100);
    twin.send({ type: "shoot", x, y });
  }
  await player.wait(700);
  const { width } = page.viewportSize()!;
  expect(Math.abs(middleOf(await waitForColour(player, PINK)).x - width / 2)).toBeLessThan(6);
  await expect(page.locator("header")).toHaveText(/^14\s*of 280$/);
});
