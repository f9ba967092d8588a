/** The foe, in the title's room. It loads with its level, and so do its sounds. */
import './foe.css';
import type { JSX } from 'preact';
import { texts } from '#texts/foe.ts';
import type { FoeState } from '../../engine/formats.ts';
import { kindsOf, type Missile, POINTS } from '../../engine/tables.ts';
import { spriteUrl } from '../../kit/art.ts';
import type { Audio } from '../../kit/audio.ts';
import { byId, setVariables } from '../../kit/dom.ts';
import { mount } from '../../kit/mount.ts';
import { spokenFoe } from './narration.ts';

const sounds = import.meta.glob<string>('../../../assets/audio/foes/*.ogg', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

/** The views of a foe's picture. It idles with none. */
const FACES = ['blink', 'windup', 'flinch', 'fallen'];
const REACTION_MILLISECONDS = 420;

type Reaction = 'flinch' | 'throw';

const pictureOf = (element: string): string => spriteUrl(kindsOf(element)[0]?.name ?? '');

function Figure({ throws, pose, harm }: { throws: Missile; pose: string; harm: number }): JSX.Element {
  const picture = spriteUrl(`foe-${throws}`);
  return (
    <div id="foe-figure" data-pose={pose}>
      <div>
        <img class="idle" src={picture} alt="" />
        {FACES.map((face) => (
          <img key={face} class={face} src={`${picture}#${face}`} alt="" />
        ))}
      </div>
      {harm > 0 && <b key={harm}>−{harm}</b>}
    </div>
  );
}

function Chip({ id, caption, of, figure }: Record<'id' | 'caption' | 'of' | 'figure', string>): JSX.Element {
  return (
    <p id={id}>
      <small>{caption}</small>
      <img key={of} src={pictureOf(of)} alt="" />
      <b key={figure}>{figure}</b>
    </p>
  );
}

export class FoeView {
  private readonly root = mount('top-bar');
  private reaction?: Reaction;
  private timer = 0;
  private harm = 0;

  constructor(
    audio: Audio,
    private readonly throws: Missile,
    private state: FoeState,
  ) {
    audio.add(Object.fromEntries(Object.entries(sounds).filter(([path]) => path.includes(`foe-${throws}-`))));
    this.render();
  }

  /** As it is seen, which trails the game while pieces fly. */
  show(state: FoeState): void {
    const isHurt = state.health < this.state.health;
    this.state = state;
    if (isHurt) this.react('flinch');
    else this.render();
  }

  /** What the chain being drawn would take. */
  showHarm(harm: number): void {
    if (harm === this.harm) return;
    this.harm = harm;
    setVariables(byId('goals'), { harm });
    this.render();
  }

  react(reaction?: Reaction): void {
    this.reaction = reaction;
    clearTimeout(this.timer);
    if (reaction) this.timer = window.setTimeout(() => this.react(), REACTION_MILLISECONDS);
    this.render();
  }

  remove(): void {
    this.showHarm(0);
    clearTimeout(this.timer);
    this.root.remove();
  }

  private render(): void {
    const { throws, state } = this;
    const pose = state.health === 0 ? 'fallen' : (this.reaction ?? (state.throwsIn === 1 ? 'windup' : 'idle'));
    this.root.show(
      <div id="foe" role="img" aria-label={spokenFoe(throws, state)} data-throws-in={state.throwsIn}>
        <Chip id="foe-weak" caption={texts().weakTo} of={state.weak} figure={`×${POINTS.weakColorHarm}`} />
        <Figure throws={throws} pose={pose} harm={this.harm} />
        <Chip id="foe-count" caption={texts().throwsIn} of={throws} figure={`${state.throwsIn}`} />
      </div>,
    );
  }
}
