import { Button, ButtonRow, challengeLink, keepFocus, ShareLink, useObserved } from "@carom/shell";
import { Lightbulb, Share2, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { isFilled } from "../rules/board.ts";
import { type Puzzle, positionOf, rules } from "../rules/index.ts";
import type { Hand } from "../view/hand.ts";
import { describePiece } from "../view/words.ts";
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
  const { asking, words } = useObserved(hand.intent);
  const { board, tray, past } = hand.stage.state;
  const [shared, setShared] = useState<Puzzle["tray"]>();
  useEffect(() => void hand.readySolver(), [hand]);
  return (
    <>
      <ForReaders board={board} tray={tray} />
      <p className="unseen" aria-live="polite">
        {words}
      </p>
      {asking && (
        <div className={styles.warning} role="alert">
          {asking === "undo" ? "An undo" : "A hint"} makes this run unranked.
          <ButtonRow>
            <Button primary onMouseDown={keepFocus} onClick={() => hand.ask(asking)}>
              {asking === "undo" ? "Undo anyway" : "Hint anyway"}
            </Button>
            <Button onMouseDown={keepFocus} onClick={() => hand.change({ asking: undefined })}>
              Stay ranked
            </Button>
          </ButtonRow>
        </div>
      )}
      {shared === tray && !asking && (
        <div className={styles.note}>
          This position, for anyone to try:
          <ShareLink href={linkTo({ board, tray })} />
        </div>
      )}
      <div className={styles.buttons}>
        <Button disabled={past.length === 0} onMouseDown={keepFocus} onClick={() => hand.ask("undo")}>
          <Undo2 size={18} /> Undo
        </Button>
        <Button onMouseDown={keepFocus} onClick={() => hand.ask("hint")}>
          <Lightbulb size={18} /> Hint
        </Button>
        <Button
          aria-label="Share this position"
          title="Share this position"
          aria-expanded={shared === tray}
          onMouseDown={keepFocus}
          onClick={() => setShared(shared === tray ? undefined : tray)}
        >
          <Share2 size={18} />
        </Button>
      </div>
    </>
  );
}
