import type { Failure } from "@carom/netplay";
import {
  createRoom,
  failureOf,
  findQuickMatch,
  type LobbyAccess,
  MAX_PASSWORD,
  MAX_TITLE,
  RETRY_MS,
} from "@carom/netplay/client";
import { Button, ButtonLink, ButtonRow, ErrorText, Heading, Hint, InlineForm, TextField } from "@carom/ui";
import { type ReactNode, useEffect, useState } from "react";
import { m } from "#messages";
import type { Manifest } from "../../manifest.ts";
import { navigate } from "../../navigation.ts";
import { hrefOf, type Route } from "../../routes.ts";
import { accessTo, storeMissedMatches } from "../../runtime/online/lobby-access.ts";
import { readRoomCode } from "../../runtime/online/room-code.ts";
import type { RoomGame } from "../../runtime/online/room-screen-state.ts";
import { GameLayout } from "../GameLayout.tsx";
import { Sheet } from "../Sheet.tsx";
import { useServerState } from "../use-server-state.ts";
import { FailureAlert } from "./FailureAlert.tsx";
import styles from "./lobby.module.css";
import { RoomList } from "./RoomList.tsx";
import { useEscape } from "./use-escape.ts";

const OFF_TEXTS = { none: m.lobby_no_server, unreachable: m.lobby_unreachable };
const CODE_ERRORS = { hangul: m.lobby_code_in_hangul, "not-a-code": m.lobby_not_a_code };

function JoinByCode({ game }: { game: string }): ReactNode {
  const [typed, setTyped] = useState("");
  const [errorText, setErrorText] = useState<string>();
  function join(): void {
    const read = readRoomCode(typed);
    if ("error" in read) setErrorText(CODE_ERRORS[read.error]());
    else navigate({ name: "room", game: read.game ?? game, code: read.code });
  }
  return (
    <>
      <InlineForm action={join}>
        <TextField
          label={m.lobby_code()}
          placeholder={m.lobby_code_placeholder()}
          autoCapitalize="characters"
          spellCheck={false}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setErrorText(undefined);
          }}
        />
        <Button type="submit" disabled={typed.trim() === ""}>
          {m.join()}
        </Button>
      </InlineForm>
      <ErrorText>{errorText}</ErrorText>
    </>
  );
}

/** Quick match and Create room. One request is made at a time, and again while the server is busy. */
function NewRoom({ access }: { access: LobbyAccess }): ReactNode {
  const [title, setTitle] = useState("");
  const [password, setPassword] = useState("");
  const [request, setRequest] = useState<"quick" | { title: string; password: string }>();
  const [failure, setFailure] = useState<Failure>();
  const isBusy = request !== undefined;

  useEffect(() => {
    let isWanted = true;
    function send(): void {
      if (!request || !isWanted) return;
      (request === "quick" ? findQuickMatch(access) : createRoom(access, request)).then(
        (code) => isWanted && navigate({ name: "room", game: access.game.rules.id, code }),
        (error: unknown) => {
          setFailure(failureOf(error));
          if (failureOf(error).isTemporary) setTimeout(send, RETRY_MS);
          else setRequest(undefined);
        },
      );
    }
    send();
    return () => void (isWanted = false);
  }, [access, request]);

  return (
    <>
      <Button primary autoFocus disabled={isBusy} onClick={() => setRequest((open) => open ?? "quick")}>
        {m.quick_match()}
      </Button>
      <form
        className={styles.create}
        onSubmit={(event) => {
          event.preventDefault();
          setRequest((open) => open ?? { title, password });
        }}
      >
        <TextField
          label={m.lobby_title()}
          placeholder={m.lobby_title_placeholder()}
          maxLength={MAX_TITLE}
          value={title}
          onChange={({ target }) => setTitle(target.value)}
        />
        <TextField
          label={m.password()}
          placeholder={m.lobby_password_placeholder()}
          autoCapitalize="none"
          maxLength={MAX_PASSWORD}
          value={password}
          onChange={({ target }) => setPassword(target.value)}
        />
        <Button type="submit" disabled={isBusy}>
          {m.lobby_create()}
        </Button>
      </form>
      <FailureAlert failure={failure} />
      {isBusy && failure && <Hint>{m.lobby_retrying()}</Hint>}
    </>
  );
}

/** Where a game's online play starts: a quick match, a new room, a friend's code, or a room in the list. */
export function Lobby<Setup, State, Command, Event, Hud extends object>({
  game,
  manifest,
}: {
  game: RoomGame<Setup, State, Command, Event, Hud>;
  manifest: Manifest;
}): ReactNode {
  const server = useServerState();
  const [access] = useState(() => accessTo(game));
  const menu: Route = { name: "game", game: manifest.id };
  useEscape(() => navigate(menu));
  useEffect(() => {
    if (server === "here") void storeMissedMatches(game, manifest);
  }, [server, game, manifest]);
  const offText = server === "none" || server === "unreachable" ? OFF_TEXTS[server]() : undefined;
  const intro = game.online.kind === "race" ? m.lobby_race_intro() : m.lobby_intro();
  return (
    <GameLayout manifest={manifest} phase="menu" home={hrefOf(menu)} homeLabel={m.lobby_back()}>
      <Sheet label={m.lobby()}>
        <Heading title={m.online()}>{offText ?? intro}</Heading>
        {server === "here" && (
          <>
            <NewRoom access={access} />
            <JoinByCode game={manifest.id} />
            <RoomList access={access} />
          </>
        )}
        {offText && (
          <ButtonRow>
            <ButtonLink href={hrefOf(menu)}>{m.lobby_play_locally()}</ButtonLink>
          </ButtonRow>
        )}
      </Sheet>
    </GameLayout>
  );
}
