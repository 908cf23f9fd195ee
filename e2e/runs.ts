import { rules } from "@carom/block-puzzle/rules";
import { Session } from "@carom/engine";
import type { Player } from "./player.ts";

/** A compact puzzle in which each piece went to the first place that took it. */
export function finishedRun(seed: number) {
  const session = new Session(rules, { mode: "compact" }, seed);
  for (let k = 0; !session.status.over; k++) {
    session.advanceTo(k);
    session.send({ type: "place", slot: k % 3, row: Math.floor(k / 27) % 9, col: Math.floor(k / 3) % 9 });
  }
  return { recording: session.recording(), score: session.status.score };
}

/** Plays the puzzle that is open by keys, carelessly, to its results. Gives the score. */
export async function losePuzzle({ page, results }: Player) {
  await page.bringToFront();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await page.locator("[data-phase=playing]").waitFor();
  while (!(await page.locator("[data-phase=over]").count())) {
    for (const key of ["1", "Enter", "2", "Enter", "3", "Enter"]) await page.keyboard.press(key);
  }
  return results.getByRole("heading").innerText();
}
