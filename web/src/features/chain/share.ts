import { gameTitle } from '../../kit/messages.ts';
import { withPart } from '../../kit/parts.tsx';

/** itch.io serves each upload from a folder of its own, and its pages pass no link on to the game that they frame. */
export const isTemporaryAddress = (): boolean => location.hostname.endsWith('.itch.zone');

/** Hands over a link into this game. `text` goes wherever the link does, and `caption` to the share sheet alone. */
export function shareRoute(title: string, route: string, { text, caption }: { text?: string; caption?: string }): void {
  const link = `${location.origin}${location.pathname}#${route}`;
  withPart(
    () => Promise.all([import('../../kit/hand-over.tsx'), import('#texts/hand-over.ts')]),
    ([{ handOver }, { texts }]) => {
      if (!isTemporaryAddress()) return handOver(title, { link, text, caption });
      // The link holds all that it needs, so a later upload opens it too, once it is pasted there.
      const page = /^https:\/\/[^/]+\.itch\.io\//.test(document.referrer) ? document.referrer : 'itch.io';
      const lines = [text ?? caption, texts().ifLinkDies({ game: gameTitle(), page })];
      return handOver(title, { link, text: lines.filter(Boolean).join('\n') });
    },
  );
}
