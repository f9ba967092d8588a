import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PLAYTEST_HASH, type ReplayStatus, type ToEditor, type ToPlayer } from '#game';
import { t } from '../strings/index.ts';
import { view } from '../view.ts';
import { Button, classes } from './controls/index.ts';

/** The game loads once the editor and its bots have had their start, and stays loaded. */
const PRELOAD_MS = 2500;
const PATIENCE_MS = 10_000;

const stopPlaying = (): void => view.set({ playtest: undefined });

/** The real game in a frame. It is handed a copy of the level, and stores nothing. */
export function PlaytestFrame(): JSX.Element {
  const { playtest } = view;
  const frame = useRef<HTMLIFrameElement>(null);
  const [isWanted, setWanted] = useState(false);
  /** Counted, as the game says so again if it has to reload. */
  const [timesReady, setTimesReady] = useState(0);
  const [attempt, setAttempt] = useState(0);
  const [status, setStatus] = useState<ReplayStatus>();
  const [isLate, setLate] = useState(false);

  useEffect(() => {
    const onMessage = ({ source, origin, data }: MessageEvent<ToEditor | undefined>): void => {
      if (source !== frame.current?.contentWindow || origin !== location.origin) return;
      if (data?.type === 'ready') setTimesReady((times) => times + 1);
      else if (data?.type === 'watching') setStatus(data);
      else if (data?.type === 'exit') stopPlaying();
    };
    window.addEventListener('message', onMessage);
    const preload = setTimeout(() => setWanted(true), PRELOAD_MS);
    return () => {
      window.removeEventListener('message', onMessage);
      clearTimeout(preload);
    };
  }, []);

  // Read while rendering: once the editor is inert, the browser takes its focus away.
  const editorFocus = useRef<Element | null>(null);
  if (playtest) editorFocus.current ??= document.activeElement;

  const send = (message: ToPlayer): void => frame.current?.contentWindow?.postMessage(message, location.origin);
  const watched = playtest?.watched;

  function begin(paused?: boolean): void {
    if (playtest) send({ type: 'play', level: playtest.level, seed: watched?.seed, moves: watched?.moves, paused });
  }

  useLayoutEffect(() => {
    setStatus(undefined);
    if (playtest) {
      setWanted(true);
      if (timesReady === 0) return;
      begin(watched?.isPaused);
      frame.current?.focus();
    } else if (editorFocus.current) {
      send({ type: 'stop' });
      frame.current?.blur();
      window.focus();
      if (editorFocus.current instanceof HTMLElement) editorFocus.current.focus();
      editorFocus.current = null;
    }
  }, [playtest, timesReady]);

  useEffect(() => {
    setLate(false);
    const timer = playtest && timesReady === 0 ? setTimeout(() => setLate(true), PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [playtest, timesReady, attempt]);

  function watchControls({ played, total, paused }: ReplayStatus): JSX.Element {
    const whilePlaying = { shows: 'icon', disabled: played >= total } as const;
    const face = paused ? { label: t().resume, icon: 'play' } : { label: t().pause, icon: 'pause' };
    return (
      <div class="watch-controls">
        <output aria-live={paused ? 'polite' : 'off'}>{t().moveOf({ played, total })}</output>
        <Button label={t().rewind} icon="restart" shows="icon" onClick={() => begin(paused)} />
        <Button {...whilePlaying} {...face} onClick={() => send({ type: 'pause', paused: !paused })} />
        <Button {...whilePlaying} label={t().step} icon="step" onClick={() => send({ type: 'step' })} />
      </div>
    );
  }

  return (
    <div
      class={classes('playtest', playtest && 'shown')}
      role="dialog"
      aria-modal="true"
      aria-labelledby="playtest-title"
      inert={!playtest}
    >
      <div class={classes('playtest-bar', timesReady > 0 && !watched && 'spare')}>
        <Button label={t().backToEditing} icon="edit" shows="roomy" shortcut="P" onClick={stopPlaying}>
          <kbd>P</kbd>
        </Button>
        <h2 id="playtest-title">{watched?.title ?? t().playtest}</h2>
        {watched && status && watchControls(status)}
        {isLate && <Button label={t().retry} icon="restart" onClick={() => setAttempt(attempt + 1)} />}
      </div>
      {isWanted && <iframe key={attempt} ref={frame} src={`../index.html${PLAYTEST_HASH}`} title={t().gameFrame} />}
    </div>
  );
}
