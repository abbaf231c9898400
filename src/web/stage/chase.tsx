import './chase.css';
import type { ReactNode } from 'react';
import { useT } from '../app/language.tsx';
import type { Chase, Runner } from '../games/kit.ts';
import { Icon } from '../ui/icon.tsx';
import { ShortName } from '../ui/short-name.tsx';
import { Fit } from './fit.tsx';
import { Portrait } from './portrait.tsx';

function Pack({
  label,
  runners,
}: {
  readonly label: string;
  readonly runners: readonly Runner[];
}): ReactNode {
  const t = useT();
  return (
    <div className="stage-pack">
      <p className="display">{label}</p>
      <ul>
        {runners.map(({ character, passengers, icon, out, acting }) => (
          <li key={character.id} data-lit={acting} data-out={out !== undefined}>
            <span className="stage-runner">
              <Portrait of={character}>
                <Icon of={icon} className="stage-badge" aria-hidden />
              </Portrait>
              {passengers.map((passenger) => (
                <Portrait key={passenger.id} of={passenger} />
              ))}
            </span>
            <b>
              <ShortName name={character.name} />
              {out && <small>{t(out)}</small>}
            </b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A road that rushes past, with the pursuers behind and those who flee ahead. */
export function ChasePicture({ chase }: { readonly chase: Chase }): ReactNode {
  const t = useT();
  return (
    <Fit className="stage-chase">
      <div className="stage-road">
        <Pack label={t(chase.pursuing.label)} runners={chase.pursuing.runners} />
        <span className="stage-gap" aria-hidden>
          <i />
          <i />
          <i />
        </span>
        <Pack label={t(chase.fleeing.label)} runners={chase.fleeing.runners} />
      </div>
    </Fit>
  );
}
