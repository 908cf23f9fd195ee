import { GameLayout, hrefOf, type Manifest, navigate, Sheet, useServerState } from "@carom/shell";
import { Button, ButtonLink, ButtonRow, ErrorText, Heading, Hint, TextField } from "@carom/ui";
import { Lock } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { m } from "#messages";
import { type Failure, failureOf, findRoom, isBusy, listRooms, RETRY_MS } from "../online/desk.ts";
import { type Listing, MAX_PASSWORD, MAX_TITLE } from "../online/protocol.ts";
import { MENU, roomAt } from "./addresses.ts";
import { failureText } from "./failure-text.ts";
import styles from "./online.module.css";
import { roomTitleOf } from "./room-title.ts";
import { SEAT_KEY as key } from "./seat-key.ts";
import { UpdateButton } from "./UpdateButton.tsx";

const REFRESH_MS = 1500;
const OFF_TEXTS = { none: m.lobby_no_server, unreachable: m.lobby_unreachable };

function OpenRooms(): ReactNode {
  const [rooms, setRooms] = useState<Listing[] | Failure>();
  useEffect(() => {
    const refresh = (): void =>
      void listRooms(document.baseURI, key).then(setRooms, (error: unknown) => setRooms(failureOf(error)));
    refresh();
    const timer = setInterval(() => document.hidden || refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  if (!rooms) return <Hint>{m.lobby_loading_rooms()}</Hint>;
  if (!Array.isArray(rooms)) return <Hint>{failureText(rooms)}</Hint>;
  if (rooms.length === 0) return <Hint>{m.lobby_no_rooms()}</Hint>;
  return (
    <ul className={styles.rooms} aria-label={m.lobby_open_rooms()}>
      {rooms.map((room) => (
        <li key={room.code}>
          <a href={hrefOf(roomAt(room.code))}>
            <bdi>{roomTitleOf(room)}</bdi>
            {room.locked && <Lock size={16} role="img" aria-label={m.lobby_has_password()} />}
            <b>{m.join()}</b>
          </a>
        </li>
      ))}
    </ul>
  );
}

function ByCode(): ReactNode {
  const [typed, setTyped] = useState("");
  // A pasted link ends in the code.
  const code = typed.replace(/^.*\/|\W/g, "").toUpperCase();
  return (
    <form className={styles.door} action={() => navigate(roomAt(code))}>
      <TextField
        label={m.lobby_code()}
        placeholder={m.lobby_code_placeholder()}
        autoCapitalize="characters"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Button type="submit" disabled={code === ""}>
        {m.join()}
      </Button>
    </form>
  );
}

function Ways(): ReactNode {
  const [title, setTitle] = useState("");
  const [password, setPassword] = useState("");
  const [request, enter] = useState<Parameters<typeof findRoom>[1]>();
  const [failure, setFailure] = useState<Failure>();
  const busy = request !== undefined;

  useEffect(() => {
    let wanted = true;
    function tryIt(): void {
      if (!request || !wanted) return;
      findRoom(document.baseURI, request).then(
        (code) => wanted && navigate(roomAt(code)),
        (error: unknown) => {
          setFailure(failureOf(error));
          if (isBusy(error)) setTimeout(tryIt, RETRY_MS);
          else enter(undefined);
        },
      );
    }
    tryIt();
    return () => void (wanted = false);
  }, [request]);

  return (
    <>
      <Button primary disabled={busy} onClick={() => enter({ type: "quick", key })}>
        {m.quick_match()}
      </Button>
      <form className={styles.create} action={() => enter({ type: "create", title, password, key })}>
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
        <Button type="submit" disabled={busy}>
          {m.lobby_create()}
        </Button>
      </form>
      <ErrorText>{failure && failureText(failure)}</ErrorText>
      <UpdateButton failure={failure} />
      {busy && failure && <Hint>{m.lobby_retrying()}</Hint>}
      <ByCode />
      <OpenRooms />
    </>
  );
}

export function Lobby({ manifest }: { manifest: Manifest }): ReactNode {
  const server = useServerState();
  const off = server === "none" || server === "unreachable" ? OFF_TEXTS[server]() : undefined;
  return (
    <GameLayout manifest={manifest} phase="menu" home={MENU} homeLabel={m.lobby_back()}>
      <Sheet label={m.lobby()}>
        <Heading title={m.online()}>{off ?? m.lobby_intro()}</Heading>
        {server === "here" && <Ways />}
        {off && (
          <ButtonRow>
            <ButtonLink href={MENU}>{m.lobby_play_locally()}</ButtonLink>
          </ButtonRow>
        )}
      </Sheet>
    </GameLayout>
  );
}
