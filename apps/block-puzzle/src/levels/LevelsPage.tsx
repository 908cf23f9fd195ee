import { type GameScreenProps, PageFrame, useRuns } from "@carom/shell";
import { ButtonLink, Stars } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import { LEVELS } from "../rules/levels.ts";
import { levelHrefOf } from "./level-routes.ts";
import { starsByLevel } from "./level-stars.ts";
import { newIdeasOf } from "./level-text.ts";
import styles from "./levels.module.css";
import { ThemePicker } from "./ThemePicker.tsx";

const CHAPTER_NAMES = [
  m.chapter_lines,
  m.chapter_gems,
  m.chapter_ice,
  m.chapter_big_pieces,
  m.chapter_limit,
  m.chapter_gems_in_ice,
];

/** The indexes of the levels, in groups. A new idea starts a new group. */
function chaptersOf(): number[][] {
  const starts = [...LEVELS.keys()].filter((index) => newIdeasOf(LEVELS[index]).length > 0);
  return starts.map((start, k) => [...LEVELS.keys()].slice(start, starts.at(k + 1)));
}

/** Every level with its stars, and the themes that the stars open. No level is locked. */
export function LevelsPage({ manifest }: GameScreenProps): ReactNode {
  const stars = starsByLevel(useRuns(manifest) ?? []);
  const total = stars.reduce((sum, each) => sum + each, 0);
  const next = stars.indexOf(0);
  return (
    <PageFrame
      title={m.levels_title()}
      back={{ route: { name: "game", game: manifest.id }, label: manifest.title }}
      action={
        next >= 0 && (
          <ButtonLink href={levelHrefOf(next + 1)}>{m.levels_play({ number: next + 1 })}</ButtonLink>
        )
      }
    >
      <strong>{m.levels_stars({ count: total, total: 3 * LEVELS.length })}</strong>
      <ThemePicker stars={total} />
      {chaptersOf().map((indexes, k) => (
        <section key={indexes[0]} className={styles.chapter}>
          <h2>{CHAPTER_NAMES[k]()}</h2>
          <ol>
            {indexes.map((index) => (
              <li key={index}>
                <a
                  href={levelHrefOf(index + 1)}
                  data-solved={stars[index] > 0}
                  aria-current={index === next && "step"}
                >
                  <b>{index + 1}</b> <Stars count={stars[index]} />
                </a>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </PageFrame>
  );
}
