import { currentRoute, defineGame, type GameScreen, type GameScreenProps } from "@carom/shell";
import { ButtonLink, ErrorPage } from "@carom/ui";
import { type ReactNode, useState } from "react";
import { m } from "#messages";
import { game } from "../puzzle-game.tsx";
import { LEVELS } from "../rules/levels.ts";
import { LEVELS_HREF } from "./level-routes.ts";
import { describeLevel } from "./level-text.ts";
import { StarLimits } from "./StarLimits.tsx";

/** The level in the address, as a game of its own. */
function openLevel(): GameScreen | undefined {
  const route = currentRoute();
  const number = route.name === "game" ? Number(route.data) : 0;
  if (!(number - 1 in LEVELS)) return undefined;
  const fixedSetup = { mode: "level", level: number };
  return defineGame({
    ...game,
    title: m.level_name({ number }),
    fixedSetup,
    howTo: () => describeLevel(LEVELS[number - 1]),
    online: undefined,
    SetupForm: () => <StarLimits level={LEVELS[number - 1]} />,
    menuLinks: (
      <ButtonLink plain href={LEVELS_HREF}>
        {m.levels_all()}
      </ButtonLink>
    ),
  });
}

export function LevelScreen({ manifest }: GameScreenProps): ReactNode {
  const [Screen] = useState(openLevel);
  if (!Screen) {
    return (
      <ErrorPage title={m.level_not_found()} text={m.level_range({ count: LEVELS.length })}>
        <ButtonLink href={LEVELS_HREF}>{m.levels_all()}</ButtonLink>
      </ErrorPage>
    );
  }
  return <Screen manifest={manifest} home={LEVELS_HREF} homeLabel={m.levels_all()} />;
}
