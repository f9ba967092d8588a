import picture from '../../../assets/icons/grid.svg';
import { dockButton } from '../../kit/dock.tsx';
import { twenty48Route } from './routes.ts';

export const DockEntry = dockButton('open-2048', picture, () => '2048', twenty48Route.write({}));
