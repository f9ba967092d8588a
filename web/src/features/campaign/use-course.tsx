import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { setTitle } from '../../kit/messages.ts';
import { useKind } from '../../kit/use-kind.ts';
import { results } from '../chain/records.ts';
import { type Course, type Stop, starsOf, stopsOf } from './course.ts';
import { strings } from './strings.ts';

export function StarCount({ stops }: { stops: Stop[] }): JSX.Element {
  const count = starsOf(stops);
  return <span role="img" aria-label={strings().starsOf(count)}>{`${count.stars}/${count.most}`}</span>;
}

/** The course as it stands now, with its title and its stars in the top bar. */
export function useCourse(read: () => Course): Course {
  useKind(results);
  const course = read();
  useLayoutEffect(() => setTitle(course.title, <StarCount stops={stopsOf(course)} />));
  return course;
}
