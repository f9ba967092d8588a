import type { JSX } from 'preact';
import { RANDOM } from '../../model/elements.ts';
import { library } from '../../model/library.ts';
import { colorRandomCells, emptyRandomCells, setRiddle } from '../../model/riddles.ts';
import { t } from '../../strings/index.ts';
import { Button, Switch } from '../controls/index.ts';

export function RiddleSwitch(): JSX.Element {
  const { isRiddle, grid } = library.inspection;
  const count = isRiddle ? grid.flat().filter(({ sign }) => sign === RANDOM).length : 0;
  return (
    <div class="group">
      <Switch
        label={t().riddle.title}
        hint={t().riddle.hint}
        path="$.refill"
        isOn={isRiddle}
        onChange={(isOn) => library.edit(setRiddle(isOn))}
      />
      <div role="status">
        {count > 0 && (
          <div class="offer">
            <p>{t().riddle.randomCells({ count })}</p>
            <Button label={t().riddle.color} icon="dice" onClick={() => library.edit(colorRandomCells)} />
            <Button label={t().riddle.empty} icon="empty" onClick={() => library.edit(emptyRandomCells)} />
          </div>
        )}
      </div>
    </div>
  );
}
