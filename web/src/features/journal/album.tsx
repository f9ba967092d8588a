import './album.css';
import { foes } from 'virtual:campaign/marks';
import type { JSX } from 'preact';
import { texts as chain } from '#texts/chain.ts';
import { texts } from '#texts/journal.ts';
import { type CampaignLevel, campaign, levelText } from '../../campaign.ts';
import { MISSILES, type Missile } from '../../engine/tables.ts';
import { spriteUrl } from '../../kit/art.ts';
import { Button } from '../../kit/button.tsx';
import { goTo } from '../../kit/history.ts';
import { backdropImage } from '../../kit/scenery.ts';
import { useKind } from '../../kit/use-kind.ts';
import { campaignCourse, type Stop, type Stretch } from '../campaign/course.tsx';
import { sceneryStyle } from '../campaign/map-scenery.ts';
import { levelRoute } from '../campaign/routes.ts';
import { isWon, results } from '../chain/records.ts';
import { Card } from './card.tsx';
import { Picture } from './picture.tsx';
import { beatenFoes } from './records.ts';
import { FOES_ROUTE } from './routes.ts';

function Frame({ stop: { number, name, stars, route } }: { stop: Stop }): JSX.Element {
  const motif = async () => JSON.parse(await levelText(campaign[number - 1] as CampaignLevel));
  if (stars === 0) {
    return (
      <li aria-hidden="true">
        <span class="frame">{number}</span>
      </li>
    );
  }
  return (
    <li>
      <button
        type="button"
        data-route={route}
        aria-label={texts().picture({ number, name, stars })}
        onClick={() => goTo(route)}
      >
        <span class="frame" data-stars={stars}>
          <Picture motif={motif} />
        </span>
        {name}
      </button>
    </li>
  );
}

function Episode({ stretch: { scenery, name, stops } }: { stretch: Stretch }): JSX.Element {
  const won = stops.filter(({ stars }) => stars > 0);
  // Empty frames only fill the row that the last picture is in.
  const shown = stops.slice(0, Math.ceil((stops.findLastIndex(({ stars }) => stars > 0) + 1) / 3) * 3);
  return (
    <section class="panel episode-leaf" style={{ ...sceneryStyle(scenery), '--backdrop': backdropImage(scenery) }}>
      <h2>
        {name} <small>{texts().outOf({ count: won.length, most: stops.length })}</small>
      </h2>
      {won.length > 0 && (
        <ul class="frames">
          {shown.map((stop) => (
            <Frame key={stop.number} stop={stop} />
          ))}
        </ul>
      )}
    </section>
  );
}

/** A shadow, until it is beaten. */
const Face = ({ foe }: { foe: Missile }): JSX.Element => (
  <img class={beatenFoes.get(foe) ? undefined : 'unbeaten'} src={spriteUrl(`foe-${foe}`)} alt="" />
);

function Portrait({ foe }: { foe: Missile }): JSX.Element {
  const isBeaten = beatenFoes.get(foe);
  const level = isBeaten && campaign.findLast(({ id }) => foes[id] === foe && isWon(id));
  const portrait = (
    <>
      <span class="frame" data-beaten={isBeaten}>
        <Face foe={foe} />
      </span>
      {isBeaten ? chain().foes[foe] : texts().unknownFoe}
    </>
  );
  return (
    <li>
      {level ? (
        <button type="button" onClick={() => goTo(levelRoute.write(level))}>
          {portrait}
        </button>
      ) : (
        portrait
      )}
    </li>
  );
}

function useFoeCount(): string {
  useKind(beatenFoes);
  return texts().outOf({ count: MISSILES.filter((foe) => beatenFoes.get(foe)).length, most: MISSILES.length });
}

export const Foes = (): JSX.Element => (
  <Card id="foes" title={texts().foes} aside={useFoeCount()}>
    <ul class="frames portraits">
      {MISSILES.map((foe) => (
        <Portrait key={foe} foe={foe} />
      ))}
    </ul>
    <p>{texts().foesNote}</p>
  </Card>
);

export function Album(): JSX.Element {
  const text = texts();
  useKind(results);
  const reached = campaignCourse().stretches.filter(({ stops }) => stops.some(({ isLocked }) => !isLocked));
  return (
    <>
      <p class="panel lead">{text.albumNote}</p>
      <Button id="show-foes" label={text.foes} run={() => goTo(FOES_ROUTE)}>
        <span class="spoken">, {useFoeCount()}</span>
        {MISSILES.map((foe) => (
          <Face key={foe} foe={foe} />
        ))}
      </Button>
      {reached.map((stretch) => (
        <Episode key={stretch.scenery} stretch={stretch} />
      ))}
    </>
  );
}
