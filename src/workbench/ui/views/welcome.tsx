/** The choice of a game, and then of a new encounter or an example. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Project, workOn } from "../../project.js";
import { EXAMPLES, GAMES } from "../own-parts.js";
import { bench } from "../page-state.js";
import { Button, bringIntoView, closeDialogOf, Dialog, MenuItem } from "./widgets.js";

/** The opening that began as a new encounter, which shows its cards first. */
export const newOpening = signal("");

function GameChoice(): VNode {
  const [chosen, choose] = useState<string>();
  const game = GAMES.find(({ title }) => title === chosen);
  const open = (event: Event, project: Project, isNew = false): void => {
    if (!bench.open(workOn(project))) return;
    if (isNew) newOpening.value = bench.opening.value;
    closeDialogOf(event);
  };
  return (
    <div class="games">
      <h2>Which game do you play?</h2>
      <ul class="menu columns">
        {GAMES.map(({ title, about }) => (
          <MenuItem
            key={title}
            label={title}
            hint={about}
            aria-pressed={title === chosen}
            onClick={() => choose(title)}
          />
        ))}
      </ul>
      {game && (
        <section key={game.title} class="sheet" aria-label={game.title} ref={bringIntoView}>
          <h2>{game.title}</h2>
          <div class="row">
            <Button class="main" onClick={(event) => open(event, game.project, true)}>
              New encounter
            </Button>
            <span class="soft">A small party and a first fight, for you to change.</span>
          </div>
          <h3 class="eyebrow">Or open an example</h3>
          <ul class="menu columns">
            {EXAMPLES.filter((example) => example.game === game.title).map(({ title, about, project }) => (
              <MenuItem key={title} label={title} hint={about} onClick={(event) => open(event, project)} />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

export function NewDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title="New" onClose={onClose}>
      <GameChoice />
    </Dialog>
  );
}

export function Welcome(): VNode {
  return (
    <main class="welcome">
      <p class="headline">
        Build an encounter, and see at once how often the party comes through it. The page plays it many thousands of
        times, with the game's own dice.
      </p>
      <GameChoice />
    </main>
  );
}
