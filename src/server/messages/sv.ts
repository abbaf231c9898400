import type { Translation } from '../../engine/text.ts';
import type en from './en.ts';

export default {
  'server.about': 'starta appen och dess server (förvalt)',
  'server.option.port': 'porten att lyssna på; 0 tar någon ledig',
  'server.option.data': 'mappen där kampanjerna sparas',
  'server.option.no-open': 'öppna ingen webbläsare',
  'server.option.host': 'lyssna på den här adressen från början; 0.0.0.0 är alla',
  'server.option.public-url':
    'adressen till en HTTPS-proxy framför servern; då behövs alltid spelledarens länk',
  'server.option.invite-on': 'den enda adress som öppnas när spelare bjuds in, och namnet de får för den',
  'server.option.new-gm-link': 'skapa en ny spelledarlänk, så att den gamla slutar gälla',
  'server.bad-url': 'Ange en hel adress, till exempel https://table.example.org/.',
  'server.bad-outlet': 'Ange en adress, till exempel 192.168.1.20 eller laptop.local=192.168.1.20.',
  'server.running': 'Rollunder är igång på {{url}}',
  'server.gm-link': 'Spelledarens länk, som du ska hålla för dig själv: {{url}}',
  'server.kept-in': 'Kampanjerna sparas i {{folder}}. Avsluta med Ctrl+C.',
  'server.port-in-use':
    'Port {{port}} är upptagen. Är Rollunder redan igång? Välj annars en annan med --port.',
  'server.cannot-listen':
    'Det går inte att lyssna på {{address}}, port {{port}} ({{cause}}). Kontrollera --host och --port.',
  'server.folder-in-use':
    'En annan Rollunder använder {{folder}}. Stoppa den först, eller välj en annan mapp med --data.',
  'server.unwritable': 'Det går inte att skriva i {{folder}} ({{cause}}). Välj en annan mapp med --data.',
  'server.damaged':
    'Databasen i {{folder}} är skadad ({{cause}}). ”rollunder restore” visar säkerhetskopiorna.',
  'server.emptied':
    '{{file}} har tömts. ”rollunder restore” listar dess säkerhetskopior. Ta bort filen om du hellre vill börja om.',
  'server.only-backups':
    'Här finns inga kampanjer, men det finns säkerhetskopior. ”rollunder restore” listar dem.',
  'server.found-damage':
    '”{{name}}” är skadad. Den sista säkerhetskopian från före skadan behålls, och ”rollunder export {{id}} --backup --out FIL” sparar kampanjen ur den.',
  'server.found-damage.no-backup': '”{{name}}” är skadad, och ingen säkerhetskopia har den från före skadan.',
  'server.not-upgraded':
    '”{{name}}” kunde inte uppdateras ({{cause}}) och lämnas som den var. Den går fortfarande att exportera.',
  'server.newer-data':
    'Kampanjerna sparades av en senare version av Rollunder. Uppdatera för att öppna dem. Inget har ändrats.',
  'server.no-sqlite':
    'Ingen SQLite hittades. Använd Node 22.13 eller senare, eller installera om med valfria beroenden.',
  'server.restore.about': 'visa säkerhetskopiorna av serverns kampanjer, eller återställ en',
  'server.restore.backup': 'ett nummer eller ett namn ur listan, eller en fil',
  'server.restore.none': 'Det finns inga säkerhetskopior i {{folder}} än.',
  'server.restore.how': 'Stoppa servern och återställ en med ”rollunder restore NUMMER”.',
  'server.restore.done': '{{backup}} har återställts.',
  'server.restore.kept': 'Det som fanns innan är sparat som {{backup}}.',
  'server.restore.no-pictures_one':
    'En bild hittades inte, och kampanjen går att spela utan den. En säkerhetskopias bilder ligger i mappen ”pictures” bredvid den.',
  'server.restore.no-pictures_other':
    '{{count}} bilder hittades inte, och kampanjerna går att spela utan dem. En säkerhetskopias bilder ligger i mappen ”pictures” bredvid den.',
  'server.no-such-backup': 'Det finns ingen säkerhetskopia ”{{backup}}”. ”rollunder restore” visar dem.',
  'server.bad-backup': '{{backup}} är skadad, eller ingen säkerhetskopia från Rollunder. Inget har ändrats.',
} satisfies Translation<typeof en>;
