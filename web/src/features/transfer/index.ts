import { type Feature, on } from '../../kit/feature.ts';
import { withPart } from '../../kit/parts.tsx';
import { strings } from '../../kit/strings.ts';
import { tellOnce } from '../../store/device.ts';
import { results } from '../chain/records.ts';

const load = () => import('./dialogs.tsx');

export const showHomeScreenSteps = (): void => withPart(load, (part) => part.showHomeScreenSteps());

export const feature: Feature = {
  screens: [on({ read: (text) => /^transfer[=%]/.test(text) || undefined }, async () => (await load()).openTransfer)],
  settings: () => [
    {
      id: 'transfer',
      label: strings().otherDevice,
      icon: 'share',
      run: () => withPart(load, (part) => part.showTransfer()),
    },
  ],
  onScreen() {
    // Only iOS has `standalone`. Its Home Screen app starts with a store of its own, and no link can open in it.
    const isNewApp = Reflect.get(navigator, 'standalone') === true && results.entries().length === 0;
    if (isNewApp && tellOnce('paste')) withPart(load, (part) => part.showPaste({ isWelcome: true }));
  },
};
