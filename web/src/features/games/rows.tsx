/** A list of records to open or delete. A deleted one keeps its row, so that a slip of the finger can be undone. */
import './games.css';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { texts } from '#texts/games.ts';
import { Button } from '../../kit/button.tsx';
import type { AnyKind } from '../../store/kind.ts';

const PAGE = 30;

export interface Item {
  kind: Pick<AnyKind, 'add' | 'remove'>;
  key: unknown;
  value: unknown;
  title: string;
  detail: string;
  picture?(): ComponentChildren;
  open?(): unknown;
}

function Row({ item, onChange }: { item: Item; onChange?(): unknown }): JSX.Element {
  const [isDeleted, setDeleted] = useState(false);
  const { unnamed, deleted, deleteNamed, putBackNamed } = texts();
  const name = item.title || unnamed;
  const toggle = (): void => {
    void (isDeleted ? item.kind.add(item.key, item.value) : item.kind.remove(item.key));
    setDeleted(!isDeleted);
    onChange?.();
  };
  const face = (
    <>
      {item.picture?.()}
      <span>
        <b dir="auto">{name}</b> <small>{isDeleted ? deleted : item.detail}</small>
      </span>
    </>
  );
  return (
    <li class={isDeleted ? 'deleted' : undefined}>
      {item.open && !isDeleted ? (
        <button type="button" class="face" onClick={item.open}>
          {face}
        </button>
      ) : (
        <div class="face">{face}</div>
      )}
      <Button
        look="plain"
        label=""
        aria-label={(isDeleted ? putBackNamed : deleteNamed)({ name })}
        icon={isDeleted ? 'undo' : 'trash'}
        run={toggle}
      />
    </li>
  );
}

export function Items({ items, onChange }: { items: Item[]; onChange?(): unknown }): JSX.Element {
  const [shown, setShown] = useState(PAGE);
  return (
    <>
      <ul class="items">
        {items.slice(0, shown).map((item) => (
          <Row key={JSON.stringify(item.key)} item={item} onChange={onChange} />
        ))}
      </ul>
      {items.length > shown && (
        <Button label={texts().more({ count: items.length - shown })} run={() => setShown(shown + PAGE)} />
      )}
    </>
  );
}
