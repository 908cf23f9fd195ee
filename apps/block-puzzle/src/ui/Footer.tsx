import { Button, Icon, keepFocus, ShareLink, useObservable } from "@carom/ui";
import { Lightbulb, RotateCcw, Share2, Undo2, X } from "lucide";
import { type ReactNode, useEffect, useState } from "react";
import { m } from "#messages";
import { positionLinkOf } from "../position-link.ts";
import { isFilled } from "../rules/grid.ts";
import type { Puzzle } from "../rules/index.ts";
import type { Cell } from "../rules/shapes.ts";
import { describePiece, describeTray } from "../view/announcements.ts";
import type { PuzzleController } from "../view/puzzle-controller.ts";
import styles from "./puzzle.module.css";

/** The board and the tray as text, for screen readers. */
function ScreenReaderBoard({ board, tray, goal }: Pick<Puzzle, "board" | "tray" | "goal">): ReactNode {
  function describeCell(cell: Cell): string {
    if (!isFilled(board, cell)) return m.board_empty();
    const ice =
      goal &&
      isFilled(goal.ice, cell) &&
      (isFilled(goal.cracked, cell) ? m.board_cracked_ice() : m.board_ice());
    const gem = goal && isFilled(goal.gems, cell) && m.board_gem();
    return [gem, ice].filter(Boolean).join(", ") || m.board_filled();
  }
  return (
    <div className="visually-hidden">
      <table aria-label={m.board_label()}>
        <thead>
          <tr>
            <th scope="col">{m.board_row_header()}</th>
            {board.map((_, col) => (
              <th key={col} scope="col">
                {m.board_column({ number: col + 1 })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {board.map((_, row) => (
            <tr key={row}>
              <th scope="row">{m.board_row({ number: row + 1 })}</th>
              {board.map((__, col) => (
                <td key={col}>{describeCell({ row, col })}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul aria-label={m.tray_label()}>
        {tray.map((shape, slot) => shape && <li key={slot}>{describePiece(slot, shape)}</li>)}
      </ul>
    </div>
  );
}

export function Footer({ controller }: { controller: PuzzleController }): ReactNode {
  const { announcement } = useObservable(controller.selection);
  const { board, tray, past, goal } = controller.stage.state;
  const [sharedTray, setSharedTray] = useState<Puzzle["tray"]>();
  const isSharing = sharedTray === tray;
  const hasAssists = controller.offers("hint");
  const needsSolver = hasAssists && past.length > 0;
  // The solver is downloaded after the first move, so that a hint is quick and needs no network by then.
  useEffect(() => {
    if (needsSolver) controller.solver.preload();
  }, [controller, needsSolver]);
  useEffect(() => {
    // Set after mounting: a live region is read when it changes, and not when it appears.
    controller.updateSelection({
      announcement: m.announce_tray({ pieces: describeTray(controller.stage.state.tray) }),
    });
  }, [controller]);
  const undoButton = (
    <Button
      disabled={past.length === 0}
      onMouseDown={keepFocus}
      onClick={() => void controller.requestAssist("undo")}
    >
      <Icon icon={Undo2} size={18} /> {m.undo()}
    </Button>
  );
  return (
    <>
      <ScreenReaderBoard {...{ board, tray, goal }} />
      <p className="visually-hidden" aria-live="polite">
        {announcement}
      </p>
      {goal && (
        <div className={styles.levelButtons}>
          {undoButton}
          <Button
            aria-label={m.level_start_over()}
            onMouseDown={keepFocus}
            onClick={() => controller.stage.restart()}
          >
            <Icon icon={RotateCcw} size={18} /> <span>{m.level_start_over()}</span>
          </Button>
        </div>
      )}
      {/* The link takes the buttons' place, so that it covers nothing. */}
      {hasAssists && (
        <div className={styles.buttons}>
          {isSharing ? (
            <ShareLink label={m.play_share_link()} href={positionLinkOf({ board, tray })} />
          ) : (
            <>
              {undoButton}
              <Button onMouseDown={keepFocus} onClick={() => void controller.requestAssist("hint")}>
                <Icon icon={Lightbulb} size={18} /> {m.hint()}
              </Button>
            </>
          )}
          <Button
            aria-label={m.play_share()}
            title={isSharing ? m.play_share_close() : m.play_share()}
            aria-expanded={isSharing}
            onMouseDown={keepFocus}
            onClick={() => setSharedTray(isSharing ? undefined : tray)}
          >
            {isSharing ? <Icon icon={X} size={18} /> : <Icon icon={Share2} size={18} />}
          </Button>
        </div>
      )}
    </>
  );
}
