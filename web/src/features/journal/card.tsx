import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../kit/button.tsx';
import { goTo } from '../../kit/history.ts';

interface CardProps {
  id: string;
  title: string;
  /** A figure at the title's side. */
  aside?: string;
  children: ComponentChildren;
}

export const Card = ({ id, title, aside, children }: CardProps): JSX.Element => (
  <section id={`journal-${id}`} class="panel leaf">
    <h2>
      {title} {aside && <small>{aside}</small>}
    </h2>
    {children}
  </section>
);

/** What an empty card will hold, and the way to begin on it. */
export const Invitation = (props: { text: string; icon: string; label?: string; route?: string }): JSX.Element => (
  <>
    <p class="invitation" data-icon={props.icon}>
      {props.text}
    </p>
    {props.label && <Button look="button small" label={props.label} run={() => goTo(props.route ?? '')} />}
  </>
);
