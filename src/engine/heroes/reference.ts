import { rule, standIn } from '../reference.ts';

/** The same entry in every game's reference. */
// oxfmt-ignore
export const SUGGESTED_HEROES = {
  en: rule('heroes/suggested', 'Suggested heroes', [
    standIn('How a hero is created is in the book. “Make a hero” gives figures, skills, gear and a little money of our own choosing, and marks the sheet as our suggestion. Change it like any other.'),
    standIn('If your group has deleted a weapon or an armour that a role uses, the hero gets the one most like it. A deleted skill, item or power is left out. Ammunition isn’t counted until you list some.'),
  ]),
  sv: rule('heroes/suggested', 'Föreslagna hjältar', [
    standIn('Hur en hjälte skapas står i boken. ”Gör en hjälte” ger värden, färdigheter, utrustning och lite pengar som vi har valt själva, och märker formuläret som vårt förslag. Ändra det som vilket annat som helst.'),
    standIn('Om er grupp har tagit bort ett vapen eller en rustning som rollen använder får hjälten det som liknar det mest. Borttagna färdigheter, saker och krafter hoppas över. Ammunition räknas inte förrän ni skriver upp den.'),
  ]),
  fi: rule('heroes/suggested', 'Ehdotetut sankarit', [
    standIn('Hahmonluonnin säännöt ovat kirjassa. ”Tee sankari” antaa itse valitsemamme arvot, osaamisen, varusteet ja vähän rahaa sekä merkitsee lomakkeen ehdotukseksemme. Sitä voi muokata kuten muitakin.'),
    standIn('Jos ryhmänne on poistanut roolin käyttämän aseen tai suojan, sankari saa sitä lähinnä vastaavan. Muu poistettu jää sankarilta pois. Ammuksia ei lasketa, ennen kuin merkitsette niitä tavaroihin.'),
  ]),
};
