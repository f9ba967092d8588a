/** The lists that the dock opens: the kept packs, and unfinished games that came by a link. */
import { nameText } from '../../i18n/language.ts';
import { closeDialogs, showNotice } from '../../kit/dialogs.tsx';
import { byId, element, setVariables } from '../../kit/dom.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import { backdropImage, sceneryOf } from '../../kit/scenery.ts';
import { type LinkGame, linkGames, listLinkGames } from '../../storage/link-games.ts';
import { type KeptPack, keptPacks, removePack } from '../../storage/packs.ts';
import { packRoute } from '../packs/routes.ts';
import { courseOf, packName, starCount } from './course.ts';
import { strings } from './strings.ts';

function button(attributes: Record<string, string>, run: () => void, ...children: (Node | string)[]): HTMLElement {
  const made = element('button', { type: 'button', ...attributes }, ...children);
  made.addEventListener('click', run);
  return made;
}

const twoLines = (first: string, ...second: (Node | string)[]): HTMLElement =>
  element('span', { class: 'lines' }, element('b', {}, first), ' ', element('small', {}, ...second));

function showList(title: string, rows: HTMLElement[], ...after: Node[]): void {
  showNotice(title, element('ul', { class: 'rows' }, ...rows.map((row) => element('li', {}, row))), ...after);
}

export function chooseFile(): void {
  byId('level-file').click();
}

export function linkGameRow(game: LinkGame, onHidden: () => void): HTMLElement {
  const { continueChallenge, continueLevel, unnamedLevel, hideFromMap } = strings();
  const name = nameText(game.name) || unnamedLevel;
  const hide = (): void => {
    listLinkGames(linkGames().filter(({ key }) => key !== game.key));
    onHidden();
  };
  return element(
    'div',
    { class: 'row' },
    button(
      { 'data-icon': game.isChallenge ? 'trophy' : 'play' },
      () => goTo(game.route),
      twoLines(game.isChallenge ? continueChallenge : continueLevel, name),
    ),
    button({ class: 'aside', 'data-icon': 'close', 'aria-label': hideFromMap({ name }) }, hide),
  );
}

export function showLinkGames(): void {
  const rows = linkGames().map((game) => linkGameRow(game, showLinkGames));
  if (rows.length > 0) showList(strings().unfinished, rows);
  else closeDialogs();
}

function askToRemove(pack: KeptPack, open: KeptPack | undefined): void {
  const text = strings();
  const confirm = async (): Promise<void> => {
    removePack(pack.id);
    if (pack.id === open?.id) await goTo(MENU_ROUTE);
    else showPacks(open);
    toast(text.packRemoved);
  };
  const keep = button({ class: 'button' }, () => showPacks(open), text.keepPack);
  showNotice(
    text.removePack({ name: packName(pack) }),
    element('p', {}, text.removingPack),
    element('div', { class: 'buttons' }, keep, button({ class: 'button primary' }, confirm, text.remove)),
  );
  keep.focus();
}

function packRow(pack: KeptPack, open: KeptPack | undefined): HTMLElement {
  const { stops } = courseOf(pack);
  const name = packName(pack);
  const picture = element('i', { class: 'picture' });
  setVariables(picture, { picture: backdropImage(sceneryOf(pack.theme)) });
  const won = strings().levelsWonOf({ won: stops.filter(({ stars }) => stars > 0).length, count: stops.length });
  return element(
    'div',
    { class: 'row' },
    button({}, () => goTo(packRoute.write({ id: pack.id })), picture, twoLines(name, won, ' ', starCount(stops))),
    button({ class: 'aside', 'data-icon': 'trash', 'aria-label': strings().removeNamed({ name }) }, () =>
      askToRemove(pack, open),
    ),
  );
}

/** `open` is the pack whose map is showing. */
export function showPacks(open: KeptPack | undefined): void {
  const rows = keptPacks().map((pack) => packRow(pack, open));
  const { yourPacks, openFile } = strings();
  showList(yourPacks, rows, button({ class: 'button', 'data-icon': 'upload' }, chooseFile, openFile));
}
