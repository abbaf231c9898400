import type { HeroKit } from '../../../engine/heroes/kit.ts';

/** Women, then men, as with a background's faces. */
// oxfmt-ignore
export const NAMES: HeroKit['names'] = {
  en: [
    ['Nora', 'Imani', 'Tess', 'Priya', 'Ruth', 'Mei', 'Carmen', 'Ada', 'Joan', 'Leila', 'Frankie', 'Vera'],
    ['Owen', 'Malik', 'Hugo', 'Ravi', 'Walter', 'Kenji', 'Diego', 'Eli', 'Frank', 'Omar', 'Jonah', 'Victor'],
  ],
  sv: [
    ['Saga', 'Amira', 'Tove', 'Ingrid', 'Maja', 'Linh', 'Ronja', 'Elsa', 'Gunvor', 'Leila', 'Freja', 'Vera'],
    ['Arvid', 'Samir', 'Hugo', 'Sixten', 'Valter', 'Minh', 'Love', 'Nils', 'Stig', 'Omar', 'Joel', 'Ivar'],
  ],
  fi: [
    ['Aino', 'Amina', 'Tuuli', 'Kaisa', 'Helmi', 'Linh', 'Ronja', 'Venla', 'Sirkka', 'Leila', 'Sanni', 'Veera'],
    ['Eero', 'Samir', 'Onni', 'Tapio', 'Veikko', 'Minh', 'Aleksi', 'Ilmari', 'Kalevi', 'Omar', 'Joonas', 'Otso'],
  ],
};
