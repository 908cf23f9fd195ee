import { Component, type ReactNode } from "react";
import { Button, ButtonLink } from "../controls/Button.tsx";
import { reasonOf } from "../document.ts";
import type { GameScreen, Manifest } from "../manifest.ts";
import { reloadOnce, reloadToUpdate } from "../reload.ts";
import { Message } from "./Message.tsx";

interface GamePageProps {
  manifest: Manifest;
  /** The address of the hub, if there is one. */
  home?: string;
}

interface GamePageState {
  Screen?: GameScreen;
  fault?: string;
}

/** Loads a game and shows it, or says why it stopped. Give it a `key` to change games. */
export class GamePage extends Component<GamePageProps, GamePageState> {
  override state: GamePageState = {};

  static getDerivedStateFromError(error: unknown): GamePageState {
    return { fault: reasonOf(error) };
  }

  // Not `lazy`: Suspense holds its fallback for 300 ms, however soon the game is there.
  override componentDidMount(): void {
    this.props.manifest.load().then(
      (game) => this.setState({ Screen: game.default }),
      () =>
        reloadOnce() || this.setState({ fault: "it could not be loaded. Check the connection, and reload." }),
    );
  }

  override render(): ReactNode {
    const { manifest, home } = this.props;
    const { Screen, fault } = this.state;
    if (fault !== undefined) {
      return (
        <Message
          title={`${manifest.title} has stopped`}
          text={`Your saved runs are safe. The cause: ${fault}`}
        >
          {home !== undefined && <ButtonLink href={home}>Back to the hub</ButtonLink>}
          <Button onClick={() => void reloadToUpdate()}>Reload</Button>
        </Message>
      );
    }
    if (Screen) return <Screen manifest={manifest} home={home} />;
    return <div aria-busy style={{ position: "fixed", inset: 0, background: manifest.colour }} />;
  }
}
