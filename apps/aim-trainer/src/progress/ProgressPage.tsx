import type { Run } from "@carom/scoring";
import { boardName, exportHistory, hrefOf, PageFrame, useRuns } from "@carom/shell";
import { Button, ButtonLink, Disclosure, Hint, Icon } from "@carom/ui";
import { Download } from "lucide";
import { Fragment, type ReactNode } from "react";
import { m } from "#messages";
import { manifest } from "../manifest.ts";
import { routeOf } from "../pages.ts";
import { Suggestion } from "../routines/Suggestion.tsx";
import { isSkill, SKILL_MODES } from "../rules/boards.ts";
import cardStyles from "../ui/cards.module.css";
import { BoardCard } from "./BoardCard.tsx";
import styles from "./progress.module.css";
import { RANK_NAMES } from "./rank-names.ts";
import { RANK_PLAYERS } from "./ranks.ts";

/** The boards of the other drills that have been played, the latest first. A daily has a new board each day. */
const otherBoardsOf = (runs: readonly Run[]): string[] => [
  ...new Set(
    runs.toReversed().flatMap(({ board, day }) => (board && !day && !isSkill(board) ? [board] : [])),
  ),
];

function BoardCards({ boards, runs }: { boards: readonly string[]; runs: readonly Run[] }): ReactNode {
  // A named drill gets a new board when its values change.
  const names = boards.map((board) => boardName(manifest, board));
  const titles = names.map((name, k) => (names.indexOf(name) < k ? m.progress_other_values({ name }) : name));
  return (
    <ul className={cardStyles.cards}>
      {boards.map((board, k) => (
        <li key={board}>
          <BoardCard {...{ board, runs }} title={titles[k]} />
        </li>
      ))}
    </ul>
  );
}

function RankTable(): ReactNode {
  return (
    <table className={styles.ranks}>
      <thead>
        <tr>
          <th scope="col">{m.ranks_rank()}</th>
          <th scope="col">{m.ranks_reaction()}</th>
          <th scope="col">{m.ranks_error()}</th>
        </tr>
      </thead>
      <tbody>
        {RANK_PLAYERS.map(({ reactionMs, error }, k) => (
          <tr key={reactionMs}>
            <th scope="row">{RANK_NAMES[k + 1]()}</th>
            <td>{m.unit_ms({ value: reactionMs })}</td>
            <td>{m.unit_percent({ value: Math.round(100 * error) })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Progress({ runs }: { runs: readonly Run[] }): ReactNode {
  const others = otherBoardsOf(runs);
  const sections = [
    <Fragment key="skills">
      {others.length > 0 && <h2>{m.progress_skills()}</h2>}
      <BoardCards boards={SKILL_MODES} runs={runs} />
      <Disclosure label={m.ranks_title()}>
        <Hint>{m.ranks_hint()}</Hint>
        <RankTable />
      </Disclosure>
    </Fragment>,
    others.length > 0 && (
      <Fragment key="others">
        <h2>{m.progress_others()}</h2>
        <BoardCards boards={others} runs={runs} />
      </Fragment>
    ),
  ];
  // On a phone, where the skills can't be played, six empty cards would come first.
  const hasPlayedSkill = runs.some(({ board }) => board !== undefined && isSkill(board));
  return (
    <>
      <Suggestion runs={runs} />
      <Hint>{m.progress_hint()}</Hint>
      {hasPlayedSkill ? sections : sections.toReversed()}
      {runs.length > 0 && (
        <div>
          <Button onClick={() => void exportHistory(manifest)}>
            <Icon icon={Download} size={18} /> {m.export_history()}
          </Button>
        </div>
      )}
    </>
  );
}

/** Each skill's rank, daily medians and trend, and the routine to play next. */
export function ProgressPage(): ReactNode {
  const runs = useRuns(manifest);
  return (
    <PageFrame
      title={m.progress_title()}
      back={{ route: routeOf(), label: m.title() }}
      action={
        <ButtonLink plain href={hrefOf(routeOf("routines"))}>
          {m.routines_title()}
        </ButtonLink>
      }
    >
      {runs && <Progress runs={runs} />}
    </PageFrame>
  );
}
