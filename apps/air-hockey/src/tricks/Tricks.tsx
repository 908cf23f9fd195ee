import { bestRunOf } from "@carom/scoring";
import {
  Cover,
  currentRoute,
  defineGame,
  type GameScreen,
  type GameScreenProps,
  PageFrame,
  useRuns,
} from "@carom/shell";
import { ButtonLink, Hint } from "@carom/ui";
import { type ReactNode, useState } from "react";
import { m } from "#messages";
import { trickBoardOf } from "../rules/boards.ts";
import { rules } from "../rules/index.ts";
import { TRICKS } from "../rules/trick-shots.ts";
import { fullGame, trickSummaryOf } from "./full-game.tsx";
import { pictureOf } from "./trick-picture.ts";
import { TRICKS_HREF, trickHrefOf } from "./trick-routes.ts";
import { TRICK_TEXTS } from "./trick-text.ts";
import styles from "./tricks.module.css";

const PICTURES = TRICKS.map(pictureOf);

function TrickList({ manifest }: GameScreenProps): ReactNode {
  const runs = useRuns(manifest) ?? [];
  return (
    <PageFrame
      title={m.tricks_title()}
      back={{ route: { name: "game", game: manifest.id }, label: manifest.title }}
    >
      <Hint>{m.tricks_hint()}</Hint>
      <ol className={styles.tricks}>
        {TRICK_TEXTS.map(({ name }, k) => {
          const best = bestRunOf(
            { game: rules.id, version: rules.version, board: trickBoardOf(k + 1) },
            runs,
          );
          return (
            <li key={k}>
              <a href={trickHrefOf(k + 1)}>
                <Cover manifest={manifest} art={PICTURES[k]} className={styles.picture} />
                <strong>{name()}</strong>
                {best && <span>✓ {m.trick_tries({ count: best.score })}</span>}
              </a>
            </li>
          );
        })}
      </ol>
    </PageFrame>
  );
}

/** One trick shot, as a game of its own. `index` counts from 0. */
function defineTrick(index: number): GameScreen {
  const fixedSetup = { mode: "trick", trick: index + 1 };
  const next =
    index + 1 < TRICKS.length
      ? { label: m.trick_next(), href: trickHrefOf(index + 2) }
      : { label: m.tricks_all(), href: TRICKS_HREF };
  return defineGame({
    ...fullGame,
    title: TRICK_TEXTS[index].name(),
    fixedSetup,
    online: undefined,
    SetupForm: undefined,
    picture: () => PICTURES[index],
    menuLinks: (
      <ButtonLink plain href={TRICKS_HREF}>
        {m.tricks_all()}
      </ButtonLink>
    ),
    summary: (match, setup) => ({
      ...trickSummaryOf(match, setup),
      ...(match.goals[0] > 0
        ? { next }
        : {
            details: (
              <ButtonLink plain href={next.href}>
                {next.label}
              </ButtonLink>
            ),
          }),
    }),
  });
}

function openTrick(): GameScreen | undefined {
  const route = currentRoute();
  const index = route.name === "game" ? Number(route.data) - 1 : -1;
  return index in TRICKS ? defineTrick(index) : undefined;
}

/** The trick shot that the address names, or else the list of them. */
export function Tricks({ manifest }: GameScreenProps): ReactNode {
  const [Screen] = useState(openTrick);
  if (!Screen) return <TrickList manifest={manifest} />;
  return <Screen manifest={manifest} home={TRICKS_HREF} homeLabel={m.tricks_all()} />;
}
