import { rules } from "@carom/block-puzzle/rules";
import { Session } from "@carom/engine";
import type { Player } from "./player.ts";

/** A compact puzzle in which each piece was put in the first place where it fitted. */
export function finishedRun(seed: number) {
  const session = new Session(rules, { mode: "compact" }, seed);
  for (let k = 0; !session.status.over; k++) {
    session.advanceTo(k);
    session.send({ type: "place", slot: k % 3, row: Math.floor(k / 27) % 9, col: Math.floor(k / 3) % 9 });
  }
  return { recording: session.recording(), score: session.status.score };
}

/** Places a piece by keys, wherever it first fits. */
export async function placePiece({ page }: Player, piece = "1") {
  for (const key of [piece, "Enter"]) await page.keyboard.press(key);
}

/** Plays a started puzzle to its results by keyboard, with no strategy. Returns the score. */
export async function playOutPuzzle(player: Player) {
  while (!(await player.page.locator("[data-phase=over]").count())) {
    for (const piece of ["1", "2", "3"]) await placePiece(player, piece);
  }
  return player.results.getByRole("heading").innerText();
}

/** The same, from the menu. */
export async function losePuzzle(player: Player) {
  const { page } = player;
  await page.bringToFront();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.locator("[data-phase=playing]").waitFor();
  return playOutPuzzle(player);
}
