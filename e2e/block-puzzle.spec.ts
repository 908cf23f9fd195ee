import { type Command, type Puzzle, positionOf, rules } from "@carom/block-puzzle/rules";
import { Session } from "@carom/engine";
import { expect } from "@playwright/test";
import { boxOfColour, waitForColour } from "./find-by-colour.ts";
import { plugInGamepad } from "./gamepad.ts";
import { type Player, type Point, SEED, test } from "./player.ts";

const BOARD_COLOUR = "#fdfbf6";
const SLOT_COLOUR = "#e5a91c";
const PIECE_COLOURS = ["#4b2a7f", "#2563c9", "#b5308a", "#2f7d32", "#a34e0b"];
const GHOST_COLOUR = "#b9a6d6";
const CLEARING_COLOUR = "#e8442e";

type PlaceCommand = Extract<Command, { type: "place" }>;

/** Every legal move, with the score that it leads to. */
function legalMovesOf(puzzle: Puzzle) {
  return Array.from(
    { length: 4 * 144 },
    (_, k): PlaceCommand => ({ type: "place", slot: k % 4, row: Math.floor(k / 48), col: (k >> 2) % 12 }),
  ).flatMap((command) => {
    const next = rules.clone(puzzle);
    return rules.apply(next, { at: 0, seat: 0, command }, () => {}) ? [{ command, score: next.score }] : [];
  });
}

async function startGame(player: Player) {
  await player.open("Block puzzle");
  await player.activate(player.page.getByRole("radio", { name: "Classic" }));
  await player.press("Play");
  const [board, tray] = [await waitForColour(player, BOARD_COLOUR), await waitForColour(player, SLOT_COLOUR)];
  const cell = (board.width * 30) / 374;
  const columns = player.touch ? 4 : 1;
  const session = new Session(rules, { mode: "classic" }, SEED);
  return {
    session,
    slot: (k: number): Point => ({
      x: tray.x + (((k % columns) + 0.5) * tray.width) / columns,
      y: tray.y + ((Math.floor(k / columns) + 0.5) * tray.height * columns) / 4,
    }),
    /** Where the pointer goes for a move: 0.4 of a cell off, to test the snapping. */
    pointerFor({ slot, row, col }: PlaceCommand, dragged = true): Point {
      const { rows, cols } = session.state.tray[slot]!;
      const lift = player.touch && dragged ? 1.4 + rows / 2 : 0;
      const origin = (board.width - 12 * cell) / 2;
      return {
        x: board.x + origin + (col + cols / 2 + 0.4) * cell,
        y: board.y + origin + (row + rows / 2 + lift) * cell,
      };
    },
  };
}

test("a game is played to its end, and is there after a reload", async ({ player, page }) => {
  const { session, slot, pointerFor } = await startGame(player);
  // Pack from the top until a move scores, and then scatter pieces to end the game quickly.
  while (!session.status.over) {
    const moves = legalMovesOf(session.state).toSorted((a, b) => b.score - a.score);
    const { command, score } = moves[session.status.score > 0 ? moves.length >> 1 : 0];
    await player.down(slot(command.slot));
    await player.move(pointerFor(command));
    if (score > 0 && session.status.score === 0) {
      await player.wait(200);
      await waitForColour(player, CLEARING_COLOUR);
    }
    await player.up();
    session.send(command);
  }
  const { score } = session.status;
  expect(score, positionOf(session.state).board.join("\n")).toBeGreaterThan(0);
  await player.wait(2200);
  await expect(player.results.getByRole("heading")).toHaveText(String(score));

  await page.reload();
  await player.activate(page.getByRole("link", { name: "Back to the hub" }));
  await expect(page.getByRole("link", { name: "Block puzzle" })).toContainText(`Best ${score}`);
});

test("a piece is previewed where it fits, and slides back from where it doesn't", async ({ player }) => {
  const { slot, pointerFor } = await startGame(player);
  await player.wait(600);
  const findPieces = () => Promise.all(PIECE_COLOURS.map((colour) => boxOfColour(player, colour)));
  const pieces = await findPieces();
  expect(pieces.filter(Boolean).length).toBeGreaterThan(1);

  await player.down(slot(0));
  await player.move(pointerFor({ type: "place", slot: 0, row: 3, col: 3 }));
  await player.wait(200);
  await waitForColour(player, GHOST_COLOUR);
  await player.move(pointerFor({ type: "place", slot: 0, row: -1, col: 3 }));
  await player.wait(100);
  expect(await boxOfColour(player, GHOST_COLOUR)).toBeUndefined();
  await player.up();
  await player.wait(400);
  expect(await findPieces()).toEqual(pieces);
});

const readBoardTable = ({ page }: Player) =>
  page.getByRole("table", { name: "Board" }).getByRole("cell").allInnerTexts();
const cellLabelsOf = (puzzle: Puzzle) =>
  positionOf(puzzle)
    .board.join("")
    .split("")
    .map((mark) => (mark === "#" ? "filled" : "empty"));

test("a tap on a piece and one on a cell place it, and the game goes on after a reload", async ({
  player,
  page,
}) => {
  const { session, slot, pointerFor } = await startGame(player);
  async function tapMove(command: PlaceCommand) {
    for (const point of [slot(command.slot), pointerFor(command, false)]) {
      await player.down(point);
      await player.up();
      await player.wait(200);
    }
    session.send(command);
    await expect.poll(() => readBoardTable(player)).toEqual(cellLabelsOf(session.state));
  }
  for (let k = 0; k < 3; k++) await tapMove(legalMovesOf(session.state)[0].command);
  await expect(page.getByText(/^Placed\. .* Left: 1 piece\./)).toBeAttached();

  await page.reload();
  await player.press("Play");
  await player.wait(400);
  // The next deal is the same too.
  for (let k = 0; k < 3; k++) await tapMove(legalMovesOf(session.state)[0].command);
});

test("keys and a gamepad play without a pointer, and a hint asks before it makes the run unranked", async ({
  player,
  page,
}) => {
  const push = await plugInGamepad(player);
  const { session } = await startGame(player);
  await player.wait(100);
  await page.keyboard.press("2");
  for (let k = 0; k < 12; k++) for (const key of ["ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
  await push("down");
  await push("south");
  session.send({ type: "place", slot: 1, row: 1, col: 0 });
  await expect.poll(() => readBoardTable(player)).toEqual(cellLabelsOf(session.state));

  await page.keyboard.press("h");
  await expect(player.dialog).toContainText("A hint makes this run unranked");
  await player.press("Hint anyway");
  await expect(page.getByText(/^Hint: Piece/)).toBeAttached();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("list", { name: "Tray" }).getByRole("listitem")).toHaveCount(2);
  await page.keyboard.press("u");
  await expect.poll(() => readBoardTable(player)).toEqual(cellLabelsOf(session.state));

  await player.press("Share this position");
  await page.goto(await page.getByRole("textbox", { name: "Link" }).inputValue());
  await player.press("Play");
  await expect.poll(() => readBoardTable(player)).toEqual(cellLabelsOf(session.state));
});
