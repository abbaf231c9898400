import { group, rule, ruling } from '../reference.ts';
import type { MoraleReference } from './types.ts';

export const morale: MoraleReference = (ownRuling) =>
  group(
    'Stridsmoral',
    rule(
      'morale/losing-heart',
      'Att tappa modet',
      [
        ruling(
          'När regeln är på får spelledaren en fråga när en sida har förlorat sin ledare eller halva sin styrka: flyr den, ger den upp eller slåss den vidare? Frågan kommer nästa gång någon av dem har sin tur, och en gång per strid för varje orsak. Hjältarna får den aldrig.',
        ),
        ruling(
          'Förlorade är de som har slagits ut, flytt eller gett upp i den här striden, även om de har plockats undan. Förstärkningar räknas från att de kommer, och dolda räknas inte. En sida med flera ledare måste förlora alla.',
        ),
        ruling(
          'Appen föreslår ett svar, och labbet följer det. De våghalsiga slåss vidare. Det gör de förnuftiga också, så länge de är fler än fienderna eller har en ledare som inte är svårt skadad. Övriga flyr, eller ger upp om de flesta är i närstrid eller inte kan komma undan. En sida har sin ledares taktik, och annars den som de flesta har.',
        ),
      ],
      { gist: 'Ledaren eller halva sidan borta: spelledaren väljer om de flyr, ger upp eller slåss vidare.' },
    ),
    rule('morale/withdrawal', 'Att fly och ge upp', [
      ruling(
        'Spelledaren kan när som helst i en strid låta en sida eller en enda figur fly eller ge upp, och ta tillbaka dem. De är genast ute ur striden utan att vara utslagna, och en strid med bara en sida kvar är slut.',
      ),
      ruling(ownRuling),
      ruling(
        'Dolda följer med sin sida. De som står under en slöja stannar kvar, och en strid där bara de återstår är också slut.',
      ),
      ruling(
        'Motståndare som har flytt eller gett upp står utanför nästa strid, om det finns någon annan att slåss mot.',
      ),
    ]),
  );
