import { Component, lazy, type ReactNode, Suspense } from "react";
import { Button, ButtonLink } from "../controls/Button.tsx";
import type { GameScreen, Manifest } from "../manifest.ts";
import { Message } from "./Message.tsx";

interface GamePageProps {
  manifest: Manifest;
  /** The address of the hub, if there is one. */
  home?: string;
}

/** Loads a game and shows it, or says why it stopped. Give it a `key` to change games. */
export class GamePage extends Component<GamePageProps, { fault?: string }> {
  override state: { fault?: string } = {};
  readonly #Screen: GameScreen = lazy(() => this.props.manifest.load());

  static getDerivedStateFromError(error: unknown): { fault: string } {
    return { fault: error instanceof Error ? error.message : String(error) };
  }

  override render(): ReactNode {
    const { manifest, home } = this.props;
    const Screen = this.#Screen;
    if (this.state.fault !== undefined) {
      return (
        <Message
          title={`${manifest.title} has stopped`}
          text={`Your saved runs are safe. The cause: ${this.state.fault}`}
        >
          {home !== undefined && <ButtonLink href={home}>Back to the hub</ButtonLink>}
          <Button onClick={() => location.reload()}>Reload</Button>
        </Message>
      );
    }
    return (
      <Suspense
        fallback={<div aria-busy style={{ position: "fixed", inset: 0, background: manifest.colour }} />}
      >
        <Screen manifest={manifest} home={home} />
      </Suspense>
    );
  }
}
