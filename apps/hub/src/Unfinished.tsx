import { dayOf, modeOf } from "@carom/engine";
import { describeScore, modeName } from "@carom/shell";
import { listSaves, today } from "@carom/storage";
import { ButtonLink, Disclosure } from "@carom/ui";
import { type ReactNode, useState } from "react";
import { GAMES } from "./games.ts";
import styles from "./hub.module.css";

/** Each saved game that has a move in it, the latest first. */
function linksToSaves(): { href: string; name: string; score: string }[] {
  return listSaves().flatMap(({ id, recording, score, challenge }) => {
    const manifest = GAMES.find((game) => game.id === recording.game);
    if (!manifest || recording.inputs.length === 0) return [];
    const [mode = "", day] = [modeOf(recording.setup), dayOf(recording.setup)];
    const origin = challenge ? " from a link" : day && day !== today() ? ` of ${day}` : "";
    const { text } = describeScore(manifest, { score, mode });
    return { href: `#/${manifest.id}/saved/${id}`, name: modeName(manifest, mode) + origin, score: text };
  });
}

/** The way back into the latest unfinished game, with the others folded away. */
export function Unfinished(): ReactNode {
  const [[latest, ...others]] = useState(linksToSaves);
  if (!latest) return null;
  return (
    <>
      <ButtonLink href={latest.href}>
        Continue your game · {latest.name} · {latest.score}
      </ButtonLink>
      {others.length > 0 && (
        <div className={styles.others}>
          <Disclosure label={`Other unfinished games (${others.length})`}>
            <div>
              {others.map(({ href, name, score }) => (
                <ButtonLink key={href} plain href={href}>
                  {name} · {score}
                </ButtonLink>
              ))}
            </div>
          </Disclosure>
        </div>
      )}
    </>
  );
}
