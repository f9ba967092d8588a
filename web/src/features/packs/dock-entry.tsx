/** The packs' buttons in the dock, and the list of those that are kept. `openId` is that of the pack whose map is showing. */
import './pack-list.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Action, Button } from '../../kit/button.tsx';
import { showNotice } from '../../kit/dialogs.tsx';
import { byId } from '../../kit/dom.ts';
import { goTo, MENU_ROUTE } from '../../kit/history.ts';
import { toast } from '../../kit/messages.ts';
import { backdropImage, sceneryOf } from '../../kit/scenery.ts';
import type { DockProps } from '../../kit/shell.ts';
import { ownGame } from '../../own-game.ts';
import { StarCount, stopsOf } from '../campaign/course.tsx';
import { strings } from '../campaign/strings.ts';
import { packCourse } from './course.ts';
import { keptPacks } from './kept.ts';
import { openLinkAction } from './open-link.ts';
import { sendAction } from './playtested.ts';
import { type Pack, packs, packVisits } from './records.ts';

const openFile = (): Action => ({ icon: 'upload', label: strings().openFile, run: () => byId('level-file').click() });

function askToRemove(id: string, name: string, openId?: string): void {
  const text = strings();
  const remove = async (): Promise<void> => {
    void packs.remove(id);
    void packVisits.remove(id);
    if (id === openId) await goTo(MENU_ROUTE);
    else await showPacks(openId);
    toast(text.packRemoved);
  };
  showNotice(
    text.removePack({ name }),
    <p>{text.removingPack}</p>,
    <div class="buttons">
      <Button id="keep-pack" label={text.keepPack} run={() => showPacks(openId)} />
      <Button look="button primary" label={text.remove} run={remove} />
    </div>,
  );
  byId('keep-pack').focus();
}

function PackRow({ pack, openId }: { pack: Pack; openId?: string }): JSX.Element {
  const course = packCourse(pack);
  const stops = stopsOf(course);
  const won = stops.filter(({ stars }) => stars > 0).length;
  return (
    <li class="row">
      <button type="button" onClick={() => goTo(course.mapRoute)}>
        <i class="picture" style={{ '--picture': backdropImage(sceneryOf(pack.theme)) }} />
        <span class="lines">
          <b dir="auto">{course.title}</b>{' '}
          <small>
            {strings().levelsWonOf({ won, count: stops.length })} <StarCount stops={stops} />
          </small>
        </span>
      </button>
      <button
        type="button"
        class="aside"
        data-icon="trash"
        aria-label={strings().removeNamed({ name: course.title })}
        onClick={() => askToRemove(pack.id, course.title, openId)}
      />
    </li>
  );
}

async function showPacks(openId?: string): Promise<void> {
  const rows = (await keptPacks()).map((pack) => <PackRow key={pack.id} pack={pack} openId={openId} />);
  showNotice(
    strings().yourPacks,
    <ul class="rows">{rows}</ul>,
    <Button {...openFile()} />,
    <Button {...openLinkAction()} id={undefined} />,
  );
}

export function DockEntry({ packId }: DockProps): ComponentChildren {
  // Packs are large, so they are counted and not read. Until then, having visited one is a good guess.
  const [hasPacks, setHasPacks] = useState(packVisits.entries().length > 0);
  useEffect(() => {
    const count = async (): Promise<void> => setHasPacks((await packs.count()) > 0);
    void count();
    return packs.watch(count);
  }, []);
  if (ownGame) return null;
  const pack = packId && packs.get(packId);
  const toPacks = hasPacks
    ? { id: 'open-pack', icon: 'packs', label: strings().packsInDock, run: () => showPacks(packId) }
    : { id: 'open-file', ...openFile() };
  return (
    <>
      <Button {...toPacks} look="plain" data-aside={packId ? undefined : 'second'} />
      {pack && <Button {...sendAction({ ...pack, id: packId })} id="open-attempts" look="plain" />}
    </>
  );
}
