import './chase.css';
import type { ReactNode } from 'react';
import { isHero } from '../../engine/state.ts';
import { useT } from '../app/language.tsx';
import type { Chase, Runner } from '../games/kit.ts';
import { useGauge } from '../play/cards.ts';
import { HealthBar } from '../ui/health-bar.tsx';
import { Icon } from '../ui/icon.tsx';
import { ShortName } from '../ui/short-name.tsx';
import { Fit } from './fit.tsx';
import { Portrait } from './portrait.tsx';

function Racing({ character, passengers, icon, out, acting }: Runner): ReactNode {
  const t = useT();
  const gauge = useGauge(character);
  return (
    <li data-runner={character.name} data-lit={acting} data-out={out !== undefined}>
      <span className="stage-runner">
        <Portrait of={character}>
          <Icon of={icon} className="stage-badge" aria-hidden />
        </Portrait>
        {passengers.map((passenger) => (
          <Portrait key={passenger.id} of={passenger} />
        ))}
      </span>
      <ShortName name={character.name} />
      {out ? <small>{t(out)}</small> : gauge && !isHero(character) && <HealthBar gauge={gauge} />}
    </li>
  );
}

function Pack({ label, runners }: Chase['fleeing']): ReactNode {
  const t = useT();
  return (
    <ul className="stage-pack" aria-label={t(label)}>
      {runners.map((runner) => (
        <Racing key={runner.character.id} {...runner} />
      ))}
    </ul>
  );
}

/** A road that rushes past, with the pursuers behind and those who flee ahead. */
export function ChasePicture({ chase }: { readonly chase: Chase }): ReactNode {
  return (
    <Fit className="stage-chase">
      <div
        className="stage-road"
        data-many={chase.pursuing.runners.length + chase.fleeing.runners.length > 8}
      >
        <Pack {...chase.pursuing} />
        <span className="stage-gap" aria-hidden>
          <i />
          <i />
          <i />
        </span>
        <Pack {...chase.fleeing} />
      </div>
    </Fit>
  );
}
