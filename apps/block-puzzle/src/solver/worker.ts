import type { Position } from "../rules/index.ts";
import { plan } from "./index.ts";

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- workers take no origin
addEventListener("message", ({ data }: MessageEvent<Position>) =>
  postMessage({ position: data, moves: plan(data) }),
);
