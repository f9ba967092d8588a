/** The map shows each awakening once on a device. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { texts } from '#texts/world.ts';
import { byId, reducedMotion } from '../../kit/dom.ts';
import { announce } from '../../kit/messages.ts';
import { tellOnce, wasTold } from '../../store/device.ts';
import { together } from '../../store/store.ts';
import { awakeningOf } from './awakening.ts';
import type { Course } from './course.tsx';
import { WONDERS, type WonderId } from './wonders.ts';

/** More than these wake all at once, where they stand. */
const MOST_VISITS = 3;
const GLIDE_MS = 700;
const LOOK_MS = 1900;
const TAKEOVERS = ['pointerdown', 'wheel', 'keydown', 'focusin'];

const matter = (id: WonderId): string => `wonder ${id}`;

/** The ids of the wonders that are awake, and that this device has not seen wake. */
export function unseenWonders({ stretches, packId }: Course): WonderId[] {
  const awake = packId ? [] : stretches.flatMap(({ scenery }) => WONDERS[scenery].slice(0, awakeningOf(scenery).awake));
  return awake.map(({ id }) => id).filter((id) => !wasTold(matter(id)));
}

export const isCrowd = (unseen: WonderId[]): boolean => unseen.length > MOST_VISITS;

export const wakingNews = (unseen: WonderId[]): string | undefined =>
  isCrowd(unseen) ? texts().manyWoke({ count: unseen.length }) : undefined;

/** Scrolls no further than it takes to have the wonder well inside the map. */
function glideTo(map: HTMLElement, id: string): void {
  const box = map.querySelector(`[data-wonder="${id}"]`)?.getBoundingClientRect();
  if (!box) return;
  const room = Math.min(110, (map.clientHeight - box.height) / 2);
  const top = Math.min(0, box.top - room) + Math.max(0, box.bottom + room - map.clientHeight);
  map.scrollBy({ top, behavior: 'smooth' });
}

/** Visits each in turn, and comes back. A player who touches anything keeps the map, and the rest wake at once. */
function play(unseen: WonderId[], wake: (ids: WonderId[]) => void): () => void {
  const map = byId('map');
  const home = map.scrollTop;
  const stopped = new AbortController();
  const timers: number[] = [];
  const after = (wait: number, step: () => void): number => timers.push(window.setTimeout(step, wait));
  const stop = (): void => {
    timers.forEach(clearTimeout);
    stopped.abort();
  };
  const finish = (): void => {
    stop();
    wake(unseen);
  };
  if (isCrowd(unseen) || reducedMotion.matches) {
    after(GLIDE_MS, finish);
    return stop;
  }
  for (const type of TAKEOVERS) document.addEventListener(type, finish, { signal: stopped.signal, passive: true });
  unseen.forEach((id, turn) => {
    after(turn * (GLIDE_MS + LOOK_MS), () => glideTo(map, id));
    after(turn * (GLIDE_MS + LOOK_MS) + GLIDE_MS, () => wake([id]));
  });
  after(unseen.length * (GLIDE_MS + LOOK_MS), () => map.scrollTo({ top: home, behavior: 'smooth' }));
  return stop;
}

export interface Waking {
  /** As the map opened. Each looks asleep until it is among the `woken`. */
  unseen: WonderId[];
  woken: WonderId[];
}

/** Call it after the effect that scrolls the map to the player's level. One that was left unshown waits for next time. */
export function useWaking(unseen: WonderId[], chime: () => void): Waking {
  const [woken, setWoken] = useState<WonderId[]>([]);
  const wake = (ids: WonderId[]): void => {
    const fresh = ids.filter((id) => !wasTold(matter(id)));
    if (fresh.length > 0) chime();
    if (!isCrowd(unseen)) announce(fresh.map((id) => texts().awake({ name: texts().names[id] })).join('. '));
    void together(() => fresh.map(matter).map(tellOnce));
    setWoken((before) => [...before, ...ids]);
  };
  useLayoutEffect(() => (unseen.length > 0 ? play(unseen, wake) : undefined), []);
  return { unseen, woken };
}
