import { type Subscribable, useObservable } from "@carom/ui";
import type { ComponentType, ReactNode } from "react";

interface LiveHudProps<Values> {
  values: Subscribable<Values | undefined>;
  Hud: ComponentType<{ hud: Values; practice?: boolean }>;
  practice?: boolean;
}

/** A game's HUD. It follows its values by itself, so that a new score doesn't render the whole screen again. */
export function LiveHud<Values>({ values, Hud, practice }: LiveHudProps<Values>): ReactNode {
  const hud = useObservable(values);
  return hud && <Hud hud={hud} practice={practice} />;
}
