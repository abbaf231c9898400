import { rule, ruling, standIn } from '../../../engine/reference.ts';

export default rule(
  'tristat/growth',
  'Pisteet ja kehittyminen',
  [
    ruling(
      'Kotisäännöt eivät kerro kehittymisestä. Pelinjohtaja jakaa pisteitä, ja sankari käyttää ne taisteluiden välillä askel kerrallaan.',
    ),
    standIn(
      'Skillin taso maksaa 2, tai 4 jos se heitetään ACV:tä tai DCV:tä vastaan. Spessu maksaa 1, attribuutin taso 6, voima 6 ja statin nosto 8.',
    ),
    ruling(
      'Spessu vaatii tason skillissään. Attribuutti, joka vain heikentää, on defecti, ja 6 pisteellä siitä saa yhden tason pois. Johdetun arvon päälle kirjoitettu luku pysyy ennallaan.',
    ),
    ruling(
      'Hinnat ovat taulukossa. Rivi, joka ”koskee vain” yhtä skilliä, attribuuttia tai voimaa, määrää sen hinnan. Ilman riviä ei voi ostaa. Ulvonta, Lamauttava katse, Kalman kosketus, Myrkkypurema ja Uusiutuminen ovat hirviöiden voimia, ja kukin niistä tarvitsee oman rivin.',
    ),
  ],
  { example: 'Kun pisteitä on 5, nostat Gun Combatin tasolta 1 tasolle 2 ja otat pistoolispessun.' },
);
