import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'live.invite': 'Bjud in spelare',
  'live.presence': '{{here}} av {{all}} anslutna',
  'live.way': 'Kod för',
  'live.way.invitation': 'Spelare',
  'live.way.tv': 'En tv',
  'live.way.gm': 'Spelledaren',
  'live.way.invitation.about': 'Skanna med telefonens kamera, på ett nätverk som når servern.',
  'live.way.tv.about': 'Visar det som spelarna får se, och kan inte göra något.',
  'live.way.gm.about':
    'För din egen surfplatta. Den öppnar alla kampanjer och alla hemligheter, så visa den inte för spelarna.',
  'live.code': 'QR-kod för länken',
  'live.link': 'Eller skicka länken',
  'live.copy': 'Kopiera länken',
  'live.copied': 'Länken är kopierad.',
  'live.copy-by-hand': 'Länken är markerad, så att du kan kopiera den.',
  'live.address': 'Pröva en annan adress om telefonerna inte får svar',
  'live.no-network':
    'Datorn är inte på något lokalt nätverk. Anslut till ett wifi eller en telefons surfzon och öppna det här igen. Till dess fungerar länken bara på den här datorn.',
  'live.at-the-table': 'Vid bordet',
  'live.nobody-yet': 'Ingen än. Spelarna dyker upp här när de har valt hjältar.',
  'live.connected': 'Ansluten',
  'live.away': 'Borta',
  'live.awaited': 'Har en fråga',
  'live.tvs_one': 'En tv visar spelet',
  'live.tvs_other': '{{count}} tv-skärmar visar spelet',
  'live.remove': 'Ta bort',
  'live.remove.named': 'Ta bort {{name}}',
  'live.remove.about':
    'Spelarens hjältar går tillbaka till dig. Spelarnas kod byts, så att den gamla inte släpper in någon. Alla andra behåller sina platser.',
  'live.who-plays': 'Vem spelar vem',
  'live.no-heroes': 'Det finns inga hjältar än. Spelarna kan göra sina egna när de ansluter.',
  'live.own-sheets': 'Spelarna ändrar sina egna formulär',
  'live.own-sheets.hint': 'Anteckningar och ägodelar får de alltid ändra. Loggen visar vad som ändrats.',
  'live.foe-health': 'Spelarna ser fiendernas hälsa som',
  'live.foe-health.numbers': 'Siffror',
  'live.foe-health.words': 'Ord',
  'live.foe-health.nothing': 'Inte alls',
  'live.renew': 'Förnya koderna',
  'live.renew.done':
    'De gamla koderna för spelare och tv gäller inte längre. De som har en plats behåller den.',
  'live.renew-gm': 'Förnya spelledarens kod',
  'live.renew-gm.done':
    'Spelledarens gamla kod gäller inte längre. Andra enheter som använde den behöver den nya.',
  'live.close': 'Stäng bordet',
  'live.close.about':
    'Alla platser och tv-skärmar tas bort. Kampanjen är kvar som den är, och du kan bjuda in spelare igen.',
  'live.needs-server':
    'Telefoner ansluter via en Rollunder-server, och den här kampanjen finns i webbläsaren. Exportera den, starta Rollunder på en dator och importera den där.',
  'live.needs-copy':
    'Telefoner ansluter via servern, och den här kampanjen finns i webbläsaren. Spela vidare i en kopia på servern.',
  'live.copy-to-server': 'Kopiera till servern',
  'live.welcome': '{{game}} · Du är inbjuden till',
  'live.pick': 'Välj din hjälte, eller flera',
  'live.make-own': 'Gör din egen hjälte',
  'live.make-own.about': 'Välj bland bilderna. Det tar en minut.',
  'live.taken': 'Spelas av {{name}}',
  'live.none-free':
    'Ingen hjälte är ledig. Be spelledaren att frigöra eller lägga till en, så dyker den upp här.',
  'live.your-name': 'Ditt namn, om du vill',
  'live.join': 'Slå dig ner',
  'live.seated': '{{name}}, du spelar {{names}}.',
  'live.no-characters': 'Du har ingen hjälte just nu. Spelledaren kan ge dig en.',
} satisfies Translation<typeof en>;
