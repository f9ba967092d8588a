import type { Action } from '../../kit/button.tsx';
import { withPart } from '../../kit/parts.tsx';
import { strings } from '../../kit/strings.ts';

export const loadArrivals = () => import('./arrivals.tsx');

export const openLinkAction = (): Action => ({
  id: 'open-link',
  label: strings().openLink,
  icon: 'play',
  run: () => withPart(loadArrivals, ({ askForLink }) => askForLink()),
});
