import type { Feature } from '../../kit/feature.ts';
import type { DockProps } from '../../kit/shell.ts';
import { strings } from '../../kit/strings.ts';

const DockEntry = ({ packId }: DockProps) =>
  !packId && (
    <a id="open-editor" href="./editor/" data-aside="first" data-icon="edit">
      {strings().editor}
    </a>
  );

/** The way to the editor, which is a page of its own. */
export const feature: Feature = { dock: async () => ({ DockEntry }) };
