import { itchPage } from '../../kit/itch.ts';
import { gameTitle } from '../../kit/messages.ts';
import { withPart } from '../../kit/parts.tsx';

/** Hands over a link into this game. `text` goes wherever the link does, and `caption` to the share sheet alone. */
export function shareRoute(title: string, route: string, { text, caption }: { text?: string; caption?: string }): void {
  const link = `${location.origin}${location.pathname}#${route}`;
  withPart(
    () => Promise.all([import('../../kit/hand-over.tsx'), import('#texts/hand-over.ts')]),
    ([{ handOver }, { texts }]) => {
      const page = itchPage();
      if (!page) return handOver(title, { link, text, caption });
      // The link holds all that it needs, so a later upload opens it too, once it is pasted there.
      const lines = [text ?? caption, texts().ifLinkDies({ game: gameTitle(), page })];
      return handOver(title, { link, text: lines.filter(Boolean).join('\n') });
    },
  );
}
