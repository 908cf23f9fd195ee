import { Counter } from "@carom/shell";
import type { ReactNode } from "react";

export function Score({ hud }: { hud: { score: number } }): ReactNode {
  return <Counter value={hud.score} />;
}
