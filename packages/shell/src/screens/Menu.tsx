import { dayOf } from "@carom/engine";
import { Button, ButtonLink, ErrorText, Heading, Hint, lazyComponent } from "@carom/ui";
import type { ReactNode } from "react";
import { m } from "#messages";
import type { Manifest } from "../manifest.ts";
import { hrefOf } from "../routes.ts";
import type { NextRun } from "../runtime/run-selector.ts";
import { describeSave, menuNotes } from "./menu-text.ts";
import { Sheet } from "./Sheet.tsx";

const DailyNotes = lazyComponent(async () => (await import("./daily/DailyNotes.tsx")).DailyNotes);

interface MenuProps {
  manifest: Manifest;
  title: string;
  next: NextRun<unknown, unknown>;
  howTo: string;
  /** Why Play would start nothing. */
  unplayable: string | undefined;
  /** The game's own choices, preferences and links. */
  form: ReactNode;
  settings: ReactNode;
  links: ReactNode;
  hasLobby: boolean;
  onPlay: () => void;
  onNewGame: () => void;
}

/** The sheet that a scored game opens on. A game from a link has no choices to make. */
export function Menu({
  manifest,
  title,
  next,
  howTo,
  unplayable,
  form,
  settings,
  links,
  hasLobby,
  onPlay,
  onNewGame,
}: MenuProps): ReactNode {
  const { save, challenge, startState, error } = next;
  const day = dayOf(next.setup);
  const actions = (
    <>
      <Button primary autoFocus aria-disabled={unplayable ? true : undefined} onClick={onPlay}>
        {m.play()}
      </Button>
      {save && <Button onClick={onNewGame}>{m.new_game()}</Button>}
      {hasLobby && !challenge && (
        <ButtonLink plain href={hrefOf({ name: "lobby", game: manifest.id })}>
          {m.online()}
        </ButtonLink>
      )}
      {challenge ? (
        <ButtonLink plain href={hrefOf({ name: "game", game: manifest.id })}>
          {m.other_modes()}
        </ButtonLink>
      ) : (
        links
      )}
    </>
  );
  return (
    <Sheet label={m.menu()} actions={actions}>
      <Heading title={title}>{howTo}</Heading>
      <ErrorText>{error}</ErrorText>
      {!challenge && form}
      <ErrorText>{unplayable}</ErrorText>
      {day && <DailyNotes {...{ manifest, day }} board={next.dailyBoard} />}
      {menuNotes(manifest, next).map((note) => (
        <Hint key={note}>{note}</Hint>
      ))}
      {settings}
      {save && startState !== undefined && <strong>{describeSave(manifest, save)}</strong>}
    </Sheet>
  );
}
