import type { SceneId } from "../rules/layout.ts";

/** How the balls are shown. */
export interface Look {
  bySpeed: boolean;
  trails: boolean;
  arrows: boolean;
  /** The speed from which a ball has the hottest colour. */
  hot: number;
}

const PLAIN: Look = { bySpeed: false, trails: false, arrows: false, hot: 550 };

/** The look that shows best what each scene is about. */
export const LOOKS: Record<SceneId, Look> = {
  classic: { ...PLAIN, bySpeed: true, trails: true },
  cradle: PLAIN,
  billiards: { ...PLAIN, trails: true },
  gas: { ...PLAIN, bySpeed: true, hot: 190 },
  mixing: { ...PLAIN, hot: 420 },
  brownian: { ...PLAIN, trails: true },
  galton: { ...PLAIN, hot: 200 },
  hourglass: PLAIN,
  pi: { ...PLAIN, hot: 200 },
};
