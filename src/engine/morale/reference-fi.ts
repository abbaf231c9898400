import { group, rule, ruling } from '../reference.ts';
import type { MoraleReference } from './types.ts';

export const morale: MoraleReference = (ownRuling) =>
  group(
    'Taistelutahto',
    rule(
      'morale/losing-heart',
      'Rohkeuden pettäminen',
      [
        ruling(
          'Kun sääntö on käytössä ja osapuoli on menettänyt johtajansa tai puolet väestään, pelinjohtajalta kysytään, pakeneeko se, antautuuko vai jatkaako taistelua. Kysymys tulee, kun on seuraavan kerran jonkun heistä vuoro, ja kustakin syystä kerran taistelussa. Sankareilta ei kysytä koskaan.',
        ),
        ruling(
          'Menetettyjä ovat tässä taistelussa kaatuneet, paenneet ja antautuneet, vaikka heidät olisi jo siivottu pois. Vahvistukset lasketaan saapumisestaan alkaen, eikä piilossa olevia lasketa. Jos johtajia on monta, on menetettävä kaikki.',
        ),
        ruling(
          'Sovellus ehdottaa vastausta, ja laboratorio noudattaa sitä. Uhkarohkeat jatkavat taistelua. Niin tekevät järkevätkin, jos heitä on enemmän kuin vihollisia tai heillä on johtaja, joka ei ole pahasti haavoittunut. Muut pakenevat, tai antautuvat, jos useimmat ovat lähitaistelussa tai eivät pääse pakoon. Osapuolen taktiikka on sen johtajan tai muuten enemmistön taktiikka.',
        ),
      ],
      {
        gist: 'Johtaja tai puolet menetetty: pelinjohtaja valitsee paon, antautumisen tai taistelun jatkamisen.',
      },
    ),
    rule('morale/withdrawal', 'Pakeneminen ja antautuminen', [
      ruling(
        'Pelinjohtaja voi milloin tahansa taistelun aikana panna osapuolen tai yhden hahmon pakenemaan tai antautumaan, ja tuoda heidät takaisin. He ovat heti poissa taistelusta kaatumatta, ja taistelu päättyy, kun jäljellä on vain yksi osapuoli.',
      ),
      ruling(ownRuling),
      ruling(
        'Piilossa olevat seuraavat omaa puoltaan. Verhon alla olevat jäävät paikoilleen, ja taistelu päättyy myös, jos vain he ovat jäljellä.',
      ),
      ruling(
        'Paenneet ja antautuneet vastustajat pysyvät poissa seuraavasta taistelusta, jos siinä on muita vastustajia.',
      ),
    ]),
  );
