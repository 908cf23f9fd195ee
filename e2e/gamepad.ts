import type { Player } from "./player.ts";

const BUTTONS = { south: 0, north: 3, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Gives the pages that are opened from now on a gamepad. Returns a function that presses its buttons in order. */
export async function plugInGamepad(player: Player) {
  await player.page.addInitScript(() => {
    const held = (k: number) => Number(document.documentElement.dataset.button === String(k));
    const buttons = () => Array.from({ length: 16 }, (_, k) => ({ value: held(k) }));
    Object.assign(navigator, {
      getGamepads: () => [{ index: 0, connected: true, axes: [0, 0], buttons: buttons() }],
    });
  });
  return async (...names: (keyof typeof BUTTONS)[]) => {
    for (const held of names.flatMap((name) => [BUTTONS[name], -1])) {
      await player.page.evaluate((k) => void (document.documentElement.dataset.button = String(k)), held);
      await player.wait(50);
    }
  };
}
