/** The journal's first page: a card for each way to play. */
import './overview.css';
import { Fragment, type JSX } from 'preact';
import { texts } from '#texts/journal.ts';
import { campaign } from '../../campaign.ts';
import { formatNumber } from '../../i18n/language.ts';
import { Figures } from '../../kit/figures.tsx';
import { goTo } from '../../kit/history.ts';
import { useKind } from '../../kit/use-kind.ts';
import { results } from '../chain/records.ts';
import { isDay, localDay, monthOf } from '../daily/days.ts';
import { dailies } from '../daily/records.ts';
import { CALENDAR_ROUTE } from '../daily/routes.ts';
import { DrillsOffer } from '../drills/offer.tsx';
import { runs } from '../endless/records.ts';
import { endlessRoute } from '../endless/routes.ts';
import { book } from '../riddles/book.ts';
import { isSolved, riddleKey, riddles } from '../riddles/records.ts';
import { BOOK_ROUTE } from '../riddles/routes.ts';
import { bestScore } from '../twenty48/records.ts';
import { twenty48Route } from '../twenty48/routes.ts';
import { Card, Invitation } from './card.tsx';
import { Lines, MonthMedal, ParBars, signed } from './charts.tsx';
import { Picture } from './picture.tsx';
import { bestMoves, bestTiles, FEATS, feats, type Measure, reviews } from './records.ts';
import { momentRoute } from './routes.ts';
import {
  bestMoveTitles,
  MEDALS,
  monthsWon,
  PAR_REACH,
  ratingHistory,
  reviewedGames,
  winsAgainstPar,
} from './standings.ts';

const MOST_REVIEWS = 30;
const MOST_RATINGS = 100;
const TILES_SHOWN = 6;

const sum = (figures: number[]): number => figures.reduce((a, b) => a + b, 0);

function Totals(): JSX.Element {
  const text = texts();
  useKind(results);
  useKind(feats);
  const stars = campaign.map(({ id }) => results.get(id)?.stars ?? 0);
  return (
    <Figures
      class="scores totals"
      figures={[
        [text.stars, sum(stars)],
        [text.pictures, stars.filter(Boolean).length],
        [text.feats, `${FEATS.filter((name) => feats.get(name)).length}/${FEATS.length}`],
      ]}
    />
  );
}

function BestMove({ measures }: { measures: [Measure, ...Measure[]] }): JSX.Element {
  const text = texts().moves;
  const [first] = measures;
  const moment = bestMoves.get(first)?.moment;
  const captions = measures.map((measure) => {
    const { size = 0, momentSize } = bestMoves.get(measure) ?? {};
    const sizeText = text[`${measure}Size`];
    return (
      <Fragment key={measure}>
        <small>{text[measure]}</small> <b>{sizeText({ count: size })}</b>{' '}
        {momentSize !== undefined && <small>{text.bestReplay({ size: sizeText({ count: momentSize }) })} </small>}
      </Fragment>
    );
  });
  return moment ? (
    <button type="button" id={`watch-${first}`} onClick={() => goTo(momentRoute.write(first))}>
      <Picture key={moment.save} motif={() => moment} />
      {captions}
      <span class="button small" data-icon="play">
        {text.watch}
      </span>
    </button>
  ) : (
    <div>{captions}</div>
  );
}

function BestMoves(): JSX.Element {
  const text = texts().moves;
  useKind(bestMoves);
  return (
    <Card id="moves" title={text.title}>
      {bestMoves.entries().length === 0 ? (
        <Invitation icon="play" text={text.empty} />
      ) : (
        <div class="best-moves">
          {bestMoveTitles().map((measures) => (
            <BestMove key={measures[0]} measures={measures} />
          ))}
        </div>
      )}
    </Card>
  );
}

function Dailies(): JSX.Element {
  const { par, months } = texts();
  useKind(dailies);
  const counts = winsAgainstPar();
  const [under, over] = [sum(counts.slice(0, PAR_REACH)), sum(counts.slice(PAR_REACH + 1))];
  return (
    <>
      <Card id="par" title={par.title}>
        {sum(counts) === 0 ? (
          <Invitation icon="calendar" text={par.empty} label={months.open} route={CALENDAR_ROUTE} />
        ) : (
          <>
            <ParBars counts={counts} />
            <p>{par.summary({ under, level: sum(counts) - under - over, over })}</p>
          </>
        )}
      </Card>
      <Card id="months" title={months.title}>
        <ul class="month-medals">
          {monthsWon(monthOf(localDay())).map((month) => (
            <MonthMedal key={month.month} {...month} />
          ))}
        </ul>
        <p>{months.rule(MEDALS)}</p>
      </Card>
    </>
  );
}

function SkillAndLuck(): JSX.Element {
  const text = texts().skill;
  useKind(reviews);
  const games = reviewedGames().slice(-MOST_REVIEWS);
  const series = { luck: games.map(({ luck }) => luck), skill: games.map(({ skill }) => skill) };
  const reach = Math.ceil(Math.max(2, ...[...series.skill, ...series.luck].map(Math.abs)));
  return (
    <Card id="skill" title={text.title}>
      {games.length === 0 ? (
        <Invitation icon="review" text={text.empty} />
      ) : (
        <>
          <Lines series={series} rules={[reach, 0, -reach]} label={signed} />
          <Figures
            class="scores"
            figures={(['skill', 'luck'] as const).map((kind) => [
              text[kind],
              signed(sum(series[kind]) / games.length, 1),
            ])}
          />
          <p>{text.summary({ count: games.length })}</p>
        </>
      )}
      <DrillsOffer />
    </Card>
  );
}

function Rating(): JSX.Element {
  const text = texts().rating;
  useKind(runs);
  const history = ratingHistory();
  const rating = history.slice(-MOST_RATINGS);
  const top = 200 * Math.floor(Math.max(...rating) / 200 + 1);
  const bottom = 200 * Math.floor(Math.min(...rating) / 200);
  return (
    <Card id="rating" title={text.title}>
      {history.length === 0 ? (
        <Invitation icon="endless" text={text.empty} label={text.open} route={endlessRoute.write({})} />
      ) : (
        <>
          {rating.length > 1 && (
            <Lines series={{ rating }} rules={[top, (top + bottom) / 2, bottom]} label={formatNumber} />
          )}
          <Figures
            class="scores"
            figures={[
              [text.now, formatNumber(history.at(-1) ?? 0)],
              [text.best, formatNumber(Math.max(...history))],
            ]}
          />
        </>
      )}
    </Card>
  );
}

function Riddles(): JSX.Element {
  const text = texts().riddles;
  useKind(riddles);
  const standings = book.map(({ level }) => riddles.get(riddleKey(level.id)));
  const solved = standings.filter(isSolved).length;
  const days = riddles.entries().filter(([key, is]) => isSolved(is) && isDay(key.replace(riddleKey(''), ''))).length;
  return (
    <Card id="riddles" title={text.title}>
      {solved + days === 0 ? (
        <Invitation icon="riddle" text={text.empty} label={text.open} route={BOOK_ROUTE} />
      ) : (
        <>
          <div class="riddle-beads" aria-hidden="true">
            {standings.map((standing, at) => (
              <i key={at} data-standing={standing} />
            ))}
          </div>
          <Figures
            class="scores"
            figures={[
              [text.solved, `${solved}/${book.length}`],
              [text.unaided, standings.filter((standing) => standing === 'unaided').length],
              [text.daily, days],
            ]}
          />
        </>
      )}
    </Card>
  );
}

function Tiles(): JSX.Element {
  const text = texts().tiles;
  useKind(bestTiles);
  const [tile, score] = [bestTiles.get(null) ?? 0, bestScore()];
  // Up to 2048, or to the tile after the best.
  const last = Math.max(11, Math.log2(tile || 1) + 1);
  const ranks = Array.from({ length: TILES_SHOWN }, (_, at) => last - TILES_SHOWN + 1 + at);
  return (
    <Card id="tiles" title={text.title}>
      <div class="tiles" aria-hidden="true">
        {ranks.map((rank) => (
          <b
            key={rank}
            data-made={2 ** rank <= tile || undefined}
            style={{ '--rank': rank, '--digits': `${2 ** rank}`.length }}
          >
            {2 ** rank}
          </b>
        ))}
      </div>
      {score > 0 ? (
        <p>{`${tile > 0 ? text.best({ tile }) : text.empty} ${text.score({ score })}`}</p>
      ) : (
        <Invitation icon="grid" text={text.empty} label={text.open} route={twenty48Route.write({})} />
      )}
    </Card>
  );
}

export const Overview = (): JSX.Element => (
  <>
    <Totals />
    <BestMoves />
    <Dailies />
    <SkillAndLuck />
    <Riddles />
    <Rating />
    <Tiles />
  </>
);
