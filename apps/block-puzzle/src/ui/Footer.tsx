import { challengeLink } from "@carom/shell";
import { Button, keepFocus, ShareLink, useObservable } from "@carom/ui";
import { Lightbulb, Share2, Undo2, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { isFilled } from "../rules/board.ts";
import { type Puzzle, positionOf, rules } from "../rules/index.ts";
import { describePiece, describeTray } from "../view/announcements.ts";
import type { PuzzleController } from "../view/puzzle-controller.ts";
import styles from "./puzzle.module.css";

type BoardAndTray = Pick<Puzzle, "board" | "tray">;

export function positionLinkOf(position: BoardAndTray): string {
  const mode = position.board.length === 12 ? "classic" : "compact";
  return challengeLink(rules.id, { setup: { mode, position: positionOf(position) } });
}

/** The board and the tray as text, for screen readers. */
function ScreenReaderBoard({ board, tray }: BoardAndTray): ReactNode {
  return (
    <div className="unseen">
      <table aria-label="Board">
        <thead>
          <tr>
            <th scope="col">Row</th>
            {board.map((_, col) => (
              <th key={col} scope="col">
                Column {col + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {board.map((_, row) => (
            <tr key={row}>
              <th scope="row">Row {row + 1}</th>
              {board.map((__, col) => (
                <td key={col}>{isFilled(board, { row, col }) ? "filled" : "empty"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <ul aria-label="Tray">
        {tray.map((shape, slot) => shape && <li key={slot}>{describePiece(slot, shape)}</li>)}
      </ul>
    </div>
  );
}

export function Footer({ controller }: { controller: PuzzleController }): ReactNode {
  const { announcement } = useObservable(controller.selection);
  const { board, tray, past } = controller.stage.state;
  const [sharedTray, setSharedTray] = useState<Puzzle["tray"]>();
  const isSharing = sharedTray === tray;
  useEffect(() => {
    controller.startSolver();
    // Set after mounting: a live region is read when it changes, and not when it appears.
    controller.updateSelection({ announcement: `Your tray. ${describeTray(controller.stage.state.tray)}` });
  }, [controller]);
  return (
    <>
      <ScreenReaderBoard board={board} tray={tray} />
      <p className="unseen" aria-live="polite">
        {announcement}
      </p>
      {/* The link takes the buttons' place, so that it covers nothing. */}
      <div className={styles.buttons}>
        {isSharing ? (
          <ShareLink label="Link to this position" href={positionLinkOf({ board, tray })} />
        ) : (
          <>
            <Button
              disabled={past.length === 0}
              onMouseDown={keepFocus}
              onClick={() => void controller.requestAssist("undo")}
            >
              <Undo2 size={18} /> Undo
            </Button>
            <Button onMouseDown={keepFocus} onClick={() => void controller.requestAssist("hint")}>
              <Lightbulb size={18} /> Hint
            </Button>
          </>
        )}
        <Button
          aria-label="Share this position"
          title={isSharing ? "Close" : "Share this position"}
          aria-expanded={isSharing}
          onMouseDown={keepFocus}
          onClick={() => setSharedTray(isSharing ? undefined : tray)}
        >
          {isSharing ? <X size={18} /> : <Share2 size={18} />}
        </Button>
      </div>
    </>
  );
}
