import type { Translation } from '../../engine/text.ts';
import type en from './en.ts';

export default {
  'event.unseen': 'Något osett ger sig på {{target}}.',
  'event.lapsed': 'En väntande handling blev inte av. {{reason}}',
  'event.lapsed.who': 'Det som {{who}} väntade på att göra blev inte av. {{reason}}',
  'event.damaged':
    'Den här handlingen har skadats där den var sparad, så den går inte att läsa eller ångra. Den kan finnas kvar i en säkerhetskopia.',
  'refusal.not-yours': 'Det kan din rollperson inte göra.',
  'refusal.gm-only': 'Det kan bara spelledaren göra.',
  'refusal.not-asked': 'Frågan är redan besvarad, eller någon annans.',
  'refusal.waiting': 'En handling väntar på svar. Gör klart eller avbryt den först.',
  'refusal.stale': 'Något annat hann före. Titta efter och försök igen.',
  'refusal.bad-command': 'Det går inte: kontrollera ”{{field}}”.',
  'refusal.bad-answer': 'Svaret passar inte till frågan.',
  'refusal.nothing-to-undo': 'Det finns inget att ångra.',
  'refusal.no-tactic': 'Taktiken kom inte på vad den skulle göra.',
  'refusal.nothing-to-redo': 'Det finns inget att göra om.',
  'refusal.broken-journal': 'Journalen är skadad här, så steget går inte att ta. Inget har ändrats.',
  'refusal.undo-ends':
    'Längre än hit går det inte att ångra: det tidigare går att läsa, men inte att spola tillbaka. Inget har ändrats.',
  'refusal.redo-ends':
    'Längre än hit går det inte att göra om: det senare går inte att spela upp. Inget har ändrats.',
  'refusal.old-command': 'Handlingen sparades i en form som den här versionen inte kan spela om.',
  'refusal.out-of-bounds': 'Då skulle ”{{field}}” bli mer än en kampanj rymmer, så det hände inte.',
  'refusal.campaign-full':
    'En kampanj rymmer {{limit}} MB anteckningar och rollformulär. Ta bort något först.',
  'refusal.not-saved': 'Det gick inte att spara, så det hände inte. Är disken full?',
  'refusal.busy': 'Ett annat program håller databasen låst, så det hände inte. Försök igen om en stund.',
  'refusal.damaged-campaign': 'Kampanjen är skadad. Startsidan visar vägen till en säkerhetskopia.',
  'refusal.no-backup': 'Ingen säkerhetskopia har den kampanjen oskadd.',
  'refusal.not-upgraded':
    'Kampanjen kunde inte uppdateras. Exportera den från startsidan och importera filen.',
  'refusal.newer-campaign': 'En nyare Rollunder har sparat kampanjen. Uppdatera Rollunder för att öppna den.',
  'refusal.no-such-campaign': 'Den kampanjen finns inte här.',
  'refusal.no-seat': 'Länken leder inte längre till någon plats. Be spelledaren om en ny inbjudan.',
  'refusal.old-invitation': 'Inbjudan gäller inte längre. Skanna spelledarens kod igen.',
  'refusal.gm-link-needed': 'Här behövs spelledarens länk, som servern skriver ut när den startar.',
  'refusal.character-taken': 'Någon annan hann ta den rollpersonen.',
  'refusal.table-full': 'Alla {{limit}} platser är upptagna. Spelledaren kan ta bort någon.',
  'refusal.too-many-windows': 'Platsen är öppen i för många fönster, så det här stängdes.',
  'refusal.too-big': 'Det är för mycket att skicka på en gång.',
  'refusal.too-fast': 'För mycket på en gång. Vänta lite och försök igen.',
  'refusal.bad-message': 'Servern kunde inte läsa meddelandet ({{place}}).',
  'refusal.other-version': 'Servern kör en annan version av Rollunder. Ladda om sidan.',
  'refusal.not-your-photo':
    'Fotot skickades inte från den här platsen, eller så var det för länge sedan. Välj det igen.',
  'refusal.too-many-photos':
    'En spelare kan skicka {{limit}} foton per dygn. Spelledaren kan lägga till fler.',
  'refusal.server-fault': 'Något gick fel på servern. Detaljerna står i dess logg.',
  'refusal.no-server': 'Servern går inte att nå. Är den igång, och är det här samma wifi?',
} satisfies Translation<typeof en>;
