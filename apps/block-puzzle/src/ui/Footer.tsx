import { Button, challengeLink, keepFocus, ShareLink, useObserved } from "@carom/shell";
import { Lightbulb, Share2, Undo2, X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { isFilled } from "../rules/board.ts";
import { type Puzzle, positionOf, rules } from "../rules/index.ts";
import type { Hand } from "../view/hand.ts";
import { describePiece, describeTray } from "../view/words.ts";
import styles from "./puzzle.module.css";

type Position = Pick<Puzzle, "board" | "tray">;

export function linkTo(position: Position): string {
  const mode = position.board.length === 12 ? "classic" : "compact";
  return challengeLink(rules.id, { setup: { mode, position: positionOf(position) } });
}

/** The canvas again, as text. */
function ForReaders({ board, tray }: Position): ReactNode {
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

export function Footer({ hand }: { hand: Hand }): ReactNode {
  const { words } = useObserved(hand.intent);
  const { board, tray, past } = hand.stage.state;
  const [shared, setShared] = useState<Puzzle["tray"]>();
  const sharing = shared === tray;
  useEffect(() => {
    hand.readySolver();
    // Only now: a live region is read when it changes, and not when it appears.
    hand.change({ words: `Your tray. ${describeTray(hand.stage.state.tray)}` });
  }, [hand]);
  return (
    <>
      <ForReaders board={board} tray={tray} />
      <p className="unseen" aria-live="polite">
        {words}
      </p>
      {/* The link takes the buttons' place, so that it covers nothing. */}
      <div className={styles.buttons}>
        {sharing ? (
          <ShareLink label="Link to this position" href={linkTo({ board, tray })} />
        ) : (
          <>
            <Button
              disabled={past.length === 0}
              onMouseDown={keepFocus}
              onClick={() => void hand.ask("undo")}
            >
              <Undo2 size={18} /> Undo
            </Button>
            <Button onMouseDown={keepFocus} onClick={() => void hand.ask("hint")}>
              <Lightbulb size={18} /> Hint
            </Button>
          </>
        )}
        <Button
          aria-label="Share this position"
          title={sharing ? "Close" : "Share this position"}
          aria-expanded={sharing}
          onMouseDown={keepFocus}
          onClick={() => setShared(sharing ? undefined : tray)}
        >
          {sharing ? <X size={18} /> : <Share2 size={18} />}
        </Button>
      </div>
    </>
  );
}
