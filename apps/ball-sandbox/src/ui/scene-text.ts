import type { Layout, SceneId } from "../rules/layout.ts";

/** Each built-in scene's title, and a sentence on what to watch in it. */
export const SCENE_TEXT: Record<SceneId, { title: string; description: string }> = {
  classic: {
    title: "Classic",
    description: "Elastic balls trade speed at every bounce, and their total energy never changes.",
  },
  cradle: {
    title: "Newton's cradle",
    description: "One ball swings in and one swings out. Nothing else keeps both momentum and energy.",
  },
  billiards: {
    title: "Billiard break",
    description:
      "The rack scatters every way, yet its total momentum is the cue ball's until a cushion is hit.",
  },
  gas: {
    title: "Ideal gas",
    description: "All start at one speed. Bounces spread them into the Maxwell–Boltzmann curve.",
  },
  mixing: {
    title: "Two gases",
    description:
      "A cold gas and a hot one mix through the gap until both are equally warm. They never unmix.",
  },
  brownian: {
    title: "Brownian motion",
    description: "Uneven knocks send the big grain wandering, with the mean energy of one small ball.",
  },
  galton: {
    title: "Galton board",
    description: "Each ball goes left or right at every peg. The chances add up to a bell curve.",
  },
  hourglass: {
    title: "Hourglass",
    description: "Unlike water, sand runs at one rate however much is left above the neck.",
  },
  pi: {
    title: "Counting π",
    description: "Each lane's big ball is 100 times heavier than the last. The bounces spell out π.",
  },
};

/** A scene's own name, or else the title of the built-in scene that it started from. */
export function sceneTitleOf({ name, base }: Pick<Layout, "name" | "base">): string {
  return name || SCENE_TEXT[base].title;
}
