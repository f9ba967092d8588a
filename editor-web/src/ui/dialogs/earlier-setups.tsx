import type { JSX } from 'preact';
import { nameText } from '#game';
import { afterRender, focusOn } from '../../focus.ts';
import { wordsOf } from '../../model/draft.ts';
import { library } from '../../model/library.ts';
import type { Pack } from '../../model/shelf.ts';
import { isolated, t } from '../../strings/index.ts';
import { Button, IconButton } from '../controls/index.ts';

function wordsIn({ header, game }: Pack): string {
  const { name, tip } = JSON.parse(header);
  const texts = [name, tip, game?.title, game?.opening, game?.closing].map((each) => nameText(wordsOf(each)));
  return texts.filter(Boolean).map(isolated).join(' · ') || t().untitledPack;
}

function remove({ id }: Pack): void {
  library.remove([id]);
  afterRender(() => document.activeElement === document.body && focusOn('.dialog-head button'));
}

/** The open pack's, to take back or to delete. */
export function EarlierSetups(): JSX.Element[] {
  const { shelf, pack } = library;
  return shelf.earlierSetups(pack.id).map((setup, index) => (
    <fieldset key={index} class="game-icon earlier-setup">
      <legend class="note">{t().earlierSetup}</legend>
      {setup.game?.icon && <img src={setup.game.icon} alt="" />}
      <span>{wordsIn(setup)}</span>
      <Button label={t().restore} once onClick={() => library.perform(shelf.takeBack(pack, setup))} />
      <IconButton label={t().deleteSetup} icon="trash" once onClick={() => remove(setup)} />
    </fieldset>
  ));
}
