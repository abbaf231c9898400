import { type ReactNode, useState } from 'react';
import type { AdventureScene, PreparedEncounter } from '../../../engine/adventures/types.ts';
import { ifAny } from '../../../engine/form-parts.ts';
import { useT } from '../../app/language.tsx';
import { useTable } from '../../app/table-context.ts';
import { ItemsFields } from '../../belongings/items-section.tsx';
import { CueForm, CueLine, newCue, useCueForms } from './cue-form.tsx';
import { EncounterFields, NO_ENCOUNTER } from './encounter-fields.tsx';
import { Entries, type FormProps } from './entries.tsx';
import { HandoutForm, HandoutLine, newHandout } from './handout-form.tsx';
import { type Part, Parts } from './page.tsx';
import { newPerson, PersonForm, PersonLine } from './person-form.tsx';
import { PART_ICONS, picturePart, prosePart, recapPart } from './shared-parts.tsx';

type ListName = 'people' | 'cues' | 'handouts';
type EntryOf<Name extends ListName> = NonNullable<AdventureScene[Name]>[number];

type Kind<T> = {
  readonly make: () => T;
  readonly Line: (props: { readonly of: T }) => ReactNode;
  readonly Form: (props: FormProps<T>) => ReactNode;
};

export function SceneParts({ of: scene, pen }: FormProps<AdventureScene>): ReactNode {
  const t = useT();
  const { game, state } = useTable();
  const forms = useCueForms();
  const opening = useState<string>();
  const [, open] = opening;
  const { encounter, loot } = scene;

  const part = (id: ListName | 'encounter' | 'loot', body: ReactNode): Part => ({
    id,
    icon: PART_ICONS[id],
    isThere: scene[id] !== undefined,
    clear: () => pen.set({ [id]: undefined }),
    body,
  });

  function listPart<Name extends ListName>(id: Name, { make, ...drawn }: Kind<EntryOf<Name>>): Part {
    const list = scene[id] as readonly EntryOf<Name>[] | undefined;
    const add = (): void => {
      const entry = make();
      pen.type({ [id]: [...(list ?? []), entry] });
      open(entry.id);
    };
    const body = (
      <Entries
        {...{ list, opening, ...drawn }}
        title={t(`writer.part.${id}.one`)}
        addLabel={t(`writer.part.${id}.add`)}
        onAdd={add}
        onType={(now) => pen.type({ [id]: now })}
        onSet={(now) => pen.set({ [id]: now })}
      />
    );
    return { ...part(id, body), start: add };
  }

  function setEncounter(changes: Partial<PreparedEncounter>): void {
    const now = { ...NO_ENCOUNTER, ...encounter, ...changes };
    pen.set({ encounter: now.cast.length > 0 || now.board ? now : undefined });
  }

  function setLoot(changes: NonNullable<AdventureScene['loot']>): void {
    const { cash, items = [] } = { ...loot, ...changes };
    const now = { cash: cash || undefined, items: ifAny([...items]) };
    pen.set({ loot: (now.cash ?? now.items) ? now : undefined });
  }

  const fight = (
    <EncounterFields
      of={encounter ?? NO_ENCOUNTER}
      cues={scene.cues ?? []}
      isNew={!encounter}
      onChange={setEncounter}
    />
  );
  const makePerson = (): EntryOf<'people'> => newPerson(t, game.id, scene.people?.length ?? 0);
  const parts = [
    picturePart('picture', scene, pen),
    prosePart(t, 'text', scene, pen),
    prosePart(t, 'notes', scene, pen),
    listPart('people', { make: makePerson, Line: PersonLine, Form: PersonForm }),
    listPart('cues', { make: () => newCue(t, state, forms), Line: CueLine, Form: CueForm }),
    part('encounter', fight),
    listPart('handouts', { make: () => newHandout(t), Line: HandoutLine, Form: HandoutForm }),
    part('loot', <ItemsFields of={loot ?? {}} onChange={setLoot} />),
    recapPart(t, scene, pen),
  ];
  return <Parts parts={parts} />;
}
