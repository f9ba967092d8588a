import './dock.css';
import { type ComponentType, render } from 'preact';
import { byId, element } from '../../kit/dom.ts';
import { goTo } from '../../kit/history.ts';
import type { DockProps, Shell } from '../../kit/shell.ts';
import { ownGame } from '../../own-game.ts';
import { linkGames } from '../../storage/link-games.ts';
import type { KeptPack } from '../../storage/packs.ts';
import { invitation } from '../daily/invitation.ts';
import { linkGameRow, showLinkGames } from './lists.ts';
import { strings } from './strings.ts';

/** After the map's own pictures. */
const PREPARE_ENDLESS_MILLISECONDS = 2500;

/** A failure is told if the level is asked for. */
function prepareEndless(): void {
  import('../endless/supply.ts').then(({ prepareAhead }) => prepareAhead()).catch(() => undefined);
}

function todayButton(date: number, route: string): HTMLElement {
  const leaf = element('b', { 'aria-hidden': true }, `${date}`);
  const button = element('button', { id: 'open-today', type: 'button' }, leaf, strings().todaysLevel);
  button.addEventListener('click', () => goTo(route));
  return button;
}

/** The bar at the foot of a map, and above it the way back to games that came by a link, or else today's level. */
export class Dock {
  private readonly bar = byId('dock');
  private readonly above = element('div', { class: 'above-dock' });
  private readonly timer?: number;
  private shown = '';

  constructor(
    private readonly shell: Shell,
    private readonly entries: ComponentType<DockProps>[],
    private readonly pack: KeptPack | undefined,
  ) {
    this.bar.before(this.above);
    if (!pack) this.timer = window.setTimeout(prepareEndless, PREPARE_ENDLESS_MILLISECONDS);
  }

  render(): void {
    const today = invitation();
    render(
      this.entries.map((Entry, index) => <Entry key={index} shell={this.shell} packId={this.pack?.id} />),
      this.bar,
    );
    const games = this.pack && !ownGame ? [] : linkGames();
    const shown = JSON.stringify([games, today, strings().todaysLevel]);
    if (shown === this.shown) return;
    this.shown = shown;
    const hadFocus = this.above.contains(document.activeElement);
    const [only, second] = games;
    if (second) {
      const more = element(
        'button',
        { type: 'button', 'data-icon': 'play' },
        strings().unfinishedCount({ count: games.length }),
      );
      more.addEventListener('click', showLinkGames);
      this.above.replaceChildren(element('div', { class: 'row' }, more));
    } else if (only) this.above.replaceChildren(linkGameRow(only, () => this.render()));
    else this.above.replaceChildren(today.route && !this.pack && !ownGame ? todayButton(today.date, today.route) : '');
    if (hadFocus) (this.bar.lastElementChild as HTMLElement | null)?.focus();
  }

  remove(): void {
    clearTimeout(this.timer);
    this.above.remove();
    render(null, this.bar);
  }
}
