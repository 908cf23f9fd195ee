// An accident must not lose a game: double taps, Back, reloads and second tabs.
import { expect, type Page } from "@playwright/test";
import { boxOfColour, middleOf, waitForColour } from "./find-by-colour.ts";
import { downloadVia, link, runsOn, uploadFile } from "./hub.ts";
import { Player, test } from "./player.ts";
import { losePuzzle, placePiece, playOutPuzzle } from "./runs.ts";

const filledCells = (page: Page) => page.getByRole("cell", { name: "filled" });

async function startPuzzle(player: Player, mode = "compact") {
  await player.page.bringToFront();
  await player.page.goto(`/#/block-puzzle/mode/${mode}`);
  await player.press("Play");
  await player.expectPhase("playing");
}

/** Presses a button, and then the dialog's confirm button while the dialog is still opening. */
async function doubleTap(player: Player, name: string) {
  const { page, dialog } = player;
  const cdp = await page.context().newCDPSession(page);
  await page.getByRole("button", { name, exact: true }).click({ trial: true });
  await cdp.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await player.press(name);
  await player.down(middleOf((await dialog.getByRole("button").last().boundingBox())!));
  await player.up();
  await dialog.getByRole("button").last().press("Enter");
  await expect(dialog).toBeVisible();
  await cdp.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await page.keyboard.press("Escape");
  await expect(dialog).toBeHidden();
}

test("a double tap on Play doesn't press the Undo that appears under it", async ({ player, page }) => {
  await startPuzzle(player, "relaxed");
  await placePiece(player);
  await expect(filledCells(page)).not.toHaveCount(0);
  const undo = middleOf((await page.getByRole("button", { name: "Undo" }).boundingBox())!);
  await page.reload();
  await page.getByRole("button", { name: "Play", exact: true }).click({ trial: true });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await player.press("Play");
  await player.expectPhase("playing");
  await player.down(undo);
  await player.up();
  await cdp.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await page.getByRole("button", { name: "Hint" }).click({ trial: true });
  await expect(filledCells(page)).not.toHaveCount(0);
});

test("a double tap on Undo, Restart, New game or the sandbox's bin loses nothing, and Esc cancels", async ({
  player,
  page,
}) => {
  await startPuzzle(player);
  await placePiece(player);
  await expect(filledCells(page)).not.toHaveCount(0);
  const cells = await filledCells(page).count();
  await doubleTap(player, "Undo");
  await player.expectPhase("playing");
  await player.press("Pause");
  await doubleTap(player, "Restart");
  await player.press("Menu");
  await doubleTap(player, "New game");
  await player.press("Play");
  await expect(filledCells(page)).toHaveCount(cells);
  await expect(page.getByText("Unranked")).toHaveCount(0);

  await page.goto("/#/ball-sandbox");
  await player.press("Save");
  await page.getByRole("textbox", { name: "Name" }).fill("Mine");
  await player.press("Save scene");
  await doubleTap(player, "Delete Mine");
  await player.press("Delete Mine");
  await expect(player.dialog.getByRole("button", { name: "Cancel" })).toBeFocused();
  await player.press("Delete");
  await expect(page.getByRole("list", { name: "Saved scenes" }).getByRole("listitem")).toHaveCount(0);
});

test("the browser's Back, the arrow and a pasted link ask before they drop a match", async ({
  player,
  page,
}) => {
  await player.open("Air hockey");
  await player.press("Play");
  await player.wait(4500);
  const address = page.url();
  for (let tries = 0; tries < 2; tries++) {
    await page.goBack();
    await player.press("Keep it");
    await expect(page).toHaveURL(address);
    await player.expectPhase("paused");
  }
  await player.activate(link(page, "Back to the hub"));
  await player.press("Keep it");
  await expect(page).toHaveURL(address);
  await page.goto("/#/block-puzzle");
  await player.waitForDialog();
  // A double tap on the dialog's button doesn't press what is under the dialog.
  const resume = middleOf((await page.getByRole("button", { name: "Resume" }).boundingBox())!);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await player.press("Keep it");
  await player.down(resume);
  await player.up();
  await cdp.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await expect(page).toHaveURL(address);
  await player.expectPhase("paused");
  await page.goBack();
  await player.press("Give up");
  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
});

test("Back asks before it drops walls that were drawn in the sandbox, until they are saved", async ({
  player,
  page,
}) => {
  await player.open("Ball sandbox");
  await player.wait(100);
  await player.press("Wall");
  const { x, y } = middleOf((await page.getByRole("application").boundingBox())!);
  await player.down({ x: x - 40, y });
  await player.move({ x: x + 40, y });
  await player.up();
  await player.wait(200);
  await page.goBack();
  await player.press("Stay");
  await player.press("Save");
  await player.press("Save scene");
  await expect(page.getByText("is saved on this device")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Today" })).toBeVisible();
});

test.describe("on a desktop", () => {
  test.skip(({ hasTouch }) => hasTouch, "Nothing here depends on the screen");

  test("a puzzle in two tabs is one run, which ends once", async ({ player: a, context }) => {
    const b = await Player.at(await context.newPage(), false);
    await startPuzzle(a);
    await placePiece(a);
    await startPuzzle(b);
    await a.page.bringToFront();
    await placePiece(a, "2");
    for (const { page } of [a, b])
      await expect(page.getByRole("list", { name: "Tray" }).getByRole("listitem")).toHaveCount(1);

    await b.page.keyboard.press("Escape");
    const score = await playOutPuzzle(a);
    await b.press("Resume");
    await expect(b.results.getByRole("heading")).toHaveText(score);
    await b.page.goto("/#/replays");
    await expect(runsOn(b.page)).toHaveCount(1);
  });

  test("each tab keeps its mode through a reload, and both keep their settings", async ({
    player: a,
    context,
  }) => {
    const b = await Player.at(await context.newPage(), false);
    await a.page.goto("/#/block-puzzle/mode/daily");
    await a.page.getByLabel("Classic").click();
    await b.page.goto("/#/block-puzzle");
    await b.page.getByLabel("Compact").click();
    await a.page.reload();
    await expect(a.page.getByLabel("Classic")).toBeChecked();
    await expect(a.page).toHaveURL(/mode\/classic$/);

    for (const { page } of [a, b]) await page.goto("/#/aim-trainer");
    await a.page.getByText(/^Mouse:/).click();
    await a.page.getByRole("textbox", { name: "Sensitivity" }).fill("1");
    await b.page.getByText("View and crosshair").click();
    await b.page.getByRole("radio", { name: "Dot" }).click();
    await a.page.reload();
    await expect(a.page.getByText("Mouse: 51.95 cm/360")).toBeVisible();
    await a.page.getByText("View and crosshair").click();
    await expect(a.page.getByRole("radio", { name: "Dot" })).toBeChecked();
  });

  test("Play opens the game that the menu shows", async ({ player, page }) => {
    await startPuzzle(player, "relaxed");
    await placePiece(player);
    await player.press("Share this position");
    const position = await page.getByRole("textbox", { name: "Link" }).inputValue();
    await page.reload();
    await page.getByLabel("12 × 12").click();
    await expect(page.getByText("Press Play to continue")).toHaveCount(0);
    await player.press("Play");
    await expect(page.getByRole("rowheader")).toHaveCount(12);

    // Only the default cover, and not a saved game's picture, has a row that is being cleared.
    const hasClearingRow = () =>
      page
        .locator("canvas")
        .last()
        .evaluate((canvas: HTMLCanvasElement) => {
          const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
          return new Uint32Array(data.buffer).includes(0xff2e44e8);
        });
    await page.goto("/#/block-puzzle/mode/classic");
    await expect.poll(hasClearingRow).toBe(true);
    await page.goto(position);
    await expect(page.getByText(/is unranked\./)).toBeVisible();
    await expect.poll(hasClearingRow).toBe(false);
    await player.press("Play");
    await player.press("Hint");
    await waitForColour(player, "#26a69a");
  });

  test("a hint that can't be loaded leaves the run ranked", async ({ player, page }) => {
    await page.route(/\/worker-[\w-]{8}\.js$/, (route) => route.abort());
    await startPuzzle(player);
    await player.press("Hint");
    await player.press("Hint anyway");
    await expect(page.getByText("Hints can't be loaded")).toBeAttached();
    expect(await boxOfColour(player, "#26a69a")).toBeUndefined();
    await playOutPuzzle(player);
    await expect(player.results).toContainText("Your first run");
    player.errors.length = 0;
  });

  test("Back from a replay finds the results, and a list, as they were, and a file outlasts a reload", async ({
    player,
    page,
  }) => {
    await page.goto("/#/block-puzzle/mode/compact");
    const score = await losePuzzle(player);
    await link(page, "Watch").click();
    const file = await downloadVia(player, "File");
    await page.goBack();
    await expect(player.results.getByRole("heading")).toHaveText(score);

    await page.goto("/#/settings");
    const backup = String(await downloadVia(player, "Export"));
    const [, run] = /"runs":\[(.*?)\],"saves"/.exec(backup)!;
    const copies = Array.from({ length: 60 }, (_, k) => run.replace(/"id":"\w+"/, `"id":"copy-${k}"`));
    await uploadFile(page, Buffer.from(backup.replace(run, copies.join())));
    await expect(page.getByText("Imported 60 items")).toBeVisible();
    await link(page, "Replays").click();
    await player.press("Show more");
    const watch = runsOn(page).nth(40).getByRole("link");
    await watch.scrollIntoViewIfNeeded();
    const place = await watch.boundingBox();
    await watch.click();
    await player.press("Close");
    await expect.poll(() => watch.boundingBox()).toEqual(place);

    await uploadFile(page, Buffer.from(String(file).replace(`"score":${score}`, '"score":99999')));
    await expect(page.getByRole("heading", { name: `Compact: ${score}` })).toBeVisible();
    await page.reload();
    await expect(page.getByRole("heading", { name: `Compact: ${score}` })).toBeVisible();
  });

  test("what messengers add to a link is ignored", async ({ player: { page } }) => {
    for (const [address, title] of [
      ["/#/air-hockey?utm_source=x", "Air hockey"],
      ["/#/?ref=x", "Today"],
      ["/%23/block-puzzle/mode/daily", "Block puzzle"],
      ["/#/air-hockey/online).", "Online"],
      ["/#/scores/aim-trainer&fbclid=1", "Scores"],
    ]) {
      await page.goto(address);
      await expect(page.getByRole("heading", { name: title, exact: true })).toBeVisible();
      await expect(page.getByRole("alert")).toHaveCount(0);
    }
  });
});
