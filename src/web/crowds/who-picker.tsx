import './who-picker.css';
import { ChevronUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Field } from '../../engine/fill-form.ts';
import type { Character } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import { Chip, ChipGroup } from '../ui/chips.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { shortlistOf, type WhoField } from './shortlist.ts';

type ChipProps = {
  readonly character: Character;
  readonly pressed: boolean;
  readonly disabled?: boolean;
  readonly onClick: () => void;
};

export function CharacterChip({ character, ...chip }: ChipProps): ReactNode {
  return (
    <Chip className="chip-character" {...chip}>
      <Emblem of={character} size={24} />
      {character.name}
    </Chip>
  );
}

type Props = { readonly field: WhoField; readonly onChange: (value: Field['value']) => void };

/** The likely few, and the rest a tap away. Everyone keeps their place while it is open, whatever happens to them. */
export function WhoPicker({ field, onChange }: Props): ReactNode {
  const t = useT();
  const [{ first, rest: restAtFirst }] = useState(() => shortlistOf(field));
  const [expanded, setExpanded] = useState(false);
  const { candidates, unusual = [], value } = field;
  const everyone = [...candidates, ...unusual];
  const listed = new Set([...first, ...restAtFirst].map(({ id }) => id));
  const rest = [...restAtFirst, ...everyone.filter(({ id }) => !listed.has(id))];
  const chip = (asListed: Character): ReactNode => {
    const { id } = asListed;
    const character = everyone.find((each) => each.id === id);
    return (
      <CharacterChip
        key={id}
        character={character ?? asListed}
        pressed={id === value}
        disabled={!character}
        onClick={() => onChange(unusual.some((each) => each === character) ? [id] : id)}
      />
    );
  };
  return (
    <ChipGroup label={t(field.label)}>
      {first.map(chip)}
      {rest.length > 0 && (
        <button
          type="button"
          className="chip chip-rest"
          aria-expanded={expanded}
          aria-label={t('crowd.more', { more: rest.length })}
          data-rest
          onClick={() => setExpanded(!expanded)}
        >
          {expanded ? <ChevronUp size={18} aria-hidden /> : `+${rest.length}`}
        </button>
      )}
      {rest.filter(({ id }) => expanded || id === value).map(chip)}
    </ChipGroup>
  );
}
