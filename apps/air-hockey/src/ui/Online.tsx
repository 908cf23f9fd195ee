import { type GameScreen, usePath } from "@carom/shell";
import { Lobby } from "./Lobby.tsx";
import { Room } from "./Room.tsx";

const Online: GameScreen = ({ manifest }) => {
  const [page, code = ""] = usePath();
  return page === "room" ? (
    <Room key={code} manifest={manifest} code={code} />
  ) : (
    <Lobby manifest={manifest} />
  );
};

export default Online;
