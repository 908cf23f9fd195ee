// The sheets of someone who is not in the room: it wants a password, or it has refused or lost them.
import type { Failure } from "@carom/netplay";
import { MAX_PASSWORD } from "@carom/netplay/client";
import { Button, ButtonLink, Heading, Hint, InlineForm, TextField } from "@carom/ui";
import { type ReactNode, useState } from "react";
import { m } from "#messages";
import type { Manifest } from "../../manifest.ts";
import { hrefOf } from "../../routes.ts";
import type { RoomScreenState } from "../../runtime/online/room-screen-state.ts";
import { playerNamesOf } from "../../scores/match-text.ts";
import { Sheet } from "../Sheet.tsx";
import { FailureAlert } from "./FailureAlert.tsx";
import { MatchResults, useStoredMatch, WatchLink } from "./MatchResults.tsx";

interface PasswordSheetProps {
  failure: Failure | undefined;
  onTry: (password: string) => void;
}

export function PasswordSheet({ failure, onTry }: PasswordSheetProps): ReactNode {
  const [password, setPassword] = useState("");
  return (
    <Sheet label={m.password()}>
      <Heading title={m.room_locked_title()}>{m.refusal_locked()}</Heading>
      <InlineForm action={() => onTry(password)}>
        {/* Plain text, like the host's field: a password field turns off the input method that Hangul needs. */}
        <TextField
          label={m.password()}
          autoFocus
          autoCapitalize="none"
          maxLength={MAX_PASSWORD}
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
        <Button primary type="submit">
          {m.join()}
        </Button>
      </InlineForm>
      <FailureAlert failure={failure} />
    </Sheet>
  );
}

interface ClosedSheetProps {
  manifest: Manifest;
  screen: Pick<RoomScreenState<unknown, unknown, unknown>, "view" | "storedMatchId">;
  code: string;
  onRejoin: () => void;
}

/** Says why the player is out of the room. If it is gone, it shows how their last match in it ended. */
export function ClosedSheet({
  manifest,
  screen: { view, storedMatchId },
  code,
  onRejoin,
}: ClosedSheetProps): ReactNode {
  const { failure } = view;
  const stored = useStoredMatch(manifest, failure?.code === "missing" ? storedMatchId : undefined);
  const match = stored?.run.match;
  const isTakenOver = failure?.code === "taken-over";
  const mayRejoin = isTakenOver || failure?.code === "unreachable" || failure?.isTemporary === true;
  // A code may have been typed into another game's lobby.
  const otherGame = failure?.code === "other-game" ? failure.params?.game : undefined;
  const actions = (
    <>
      {mayRejoin && (
        <Button primary onClick={onRejoin}>
          {isTakenOver ? m.room_take_back() : m.room_try_again()}
        </Button>
      )}
      {typeof otherGame === "string" && (
        <ButtonLink href={hrefOf({ name: "room", game: otherGame, code })}>{m.room_to_its_game()}</ButtonLink>
      )}
      <ButtonLink
        plain={mayRejoin || otherGame !== undefined || failure?.code === "outdated"}
        href={hrefOf({ name: "lobby", game: manifest.id })}
      >
        {m.room_to_lobby()}
      </ButtonLink>
      {stored && <WatchLink run={stored.run} />}
    </>
  );
  if (stored && match) {
    const names = playerNamesOf(match);
    return (
      <Sheet label={m.results()} actions={actions}>
        <MatchResults outcome={{ ...match, names }} setupName={manifest.title} stored={stored} />
        <Hint>{m.room_has_closed()}</Hint>
      </Sheet>
    );
  }
  return (
    <Sheet label={m.room_closed()} actions={actions}>
      <Heading title={isTakenOver ? m.room_taken_over_title() : m.room_closed_title()} />
      <FailureAlert failure={failure} />
    </Sheet>
  );
}
