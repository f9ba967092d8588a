import { withPart } from '../../kit/parts.tsx';

/** Hands over a link into this game. `text` goes wherever the link does, and `caption` to the share sheet alone. */
export function shareRoute(title: string, route: string, words: { text?: string; caption?: string }): void {
  const link = `${location.origin}${location.pathname}#${route}`;
  withPart(
    () => import('../../kit/hand-over.tsx'),
    ({ handOver }) => handOver(title, { link, ...words }),
  );
}
