import './opening.css';
import { nameText } from '../../i18n/language.ts';
import { Button } from '../../kit/button.tsx';
import { closeNotice, showNotice } from '../../kit/dialogs.tsx';
import { gameTitle } from '../../kit/messages.ts';
import { strings } from '../../kit/strings.ts';
import { ownGame } from '../../own-game.ts';

export function showOpening(): void {
  showNotice(
    gameTitle(),
    <p class="opening" dir="auto">
      {nameText(ownGame?.opening)}
    </p>,
    <Button look="button primary" icon="play" label={strings().begin} run={closeNotice} />,
  );
}
