import type { Translation } from '../../../engine/text.ts';
import type en from './en.ts';

export default {
  'problem.newer-version':
    'Det här sparades av en nyare Rollunder (format {{version}}; den här läser upp till {{newest}}). Uppdatera Rollunder för att öppna det.',
  'problem.not-a-campaign':
    'Det här är ingen kampanj som exporterats från Rollunder. Om det är en som har sparats i en textredigerare, spara den igen som UTF-8.',
  'problem.cut-off': 'Filen är avklippt före slutet. Exportera eller kopiera den igen.',
  'problem.broken-json': 'Filen är skadad: den är inte längre giltig JSON.',
  'problem.damaged': 'Filen är skadad vid ”{{part}}”.',
  'problem.campaign-encoding': 'Filen är inte längre UTF-8. Exportera den igen, eller spara den som UTF-8.',
  'problem.part-too-large': 'Kampanjens läge, eller en av dess handlingar, är för stort att läsa.',
  'campaign.undo-ends':
    '”{{name}}” har kvar sin logg, men handling {{number}} och de före den går inte att ångra.',
  'campaign.damaged-entries_one':
    '”{{name}}” har en skadad handling, som är utmärkt i loggen. Den kan finnas kvar i en säkerhetskopia.',
  'campaign.damaged-entries_other':
    '”{{name}}” har {{count}} skadade handlingar, som är utmärkta i loggen. De kan finnas kvar i en säkerhetskopia.',
  'picture.empty': 'Filen är tom.',
  'picture.foreign': 'Det här är ingen bild i PNG, JPEG eller WebP.',
  'picture.heic': 'Det här är ett HEIC-foto. Spara det som JPEG först.',
  'picture.cut-off': 'Bilden är avklippt före slutet. Kopiera den igen.',
  'picture.broken': 'Bilden är skadad.',
  'picture.unreadable': 'Filen gick inte att läsa. Välj den igen.',
  'picture.undecodable': 'Bilden är skadad, eller för stor för att öppnas på den här enheten.',
  'picture.too-heavy': 'Bilden är större än {{limit}} MB.',
  'picture.too-many-pixels': 'Bilden är {{width}} × {{height}} pixlar, och gränsen är {{limit}} megapixlar.',
  'picture.too-long': 'Bilden är {{width}} × {{height}} pixlar, och gränsen för en sida är {{limit}}.',
  'picture.wrong-id': 'Bilden har ändrats eller skadats: den stämmer inte längre med sin kontrollsumma.',
  'picture.has-metadata': 'Bilden har metadata. Lägg till den i appen, som tar bort dem.',
  'picture.missing': 'Det finns ingen sådan bild.',
  'picture.campaign-full':
    'En kampanj rymmer högst {{pictures}} bilder, och {{megabytes}} MB av dem. De som går att få tillbaka med Ångra räknas också.',
  'problem.zip.damaged': 'Zip-filen är skadad. Exportera eller kopiera den igen.',
  'problem.zip.encrypted': 'Zip-filen har ett lösenord. Packa upp den, och packa den igen utan lösenord.',
  'problem.zip.method':
    'Zip-filen är packad med en ovanlig metod. Packa upp den, och packa den igen med vanlig Deflate.',
  'problem.zip.no-campaign':
    'Den här zip-filen är ingen kampanj som exporterats från Rollunder: den saknar campaign.json.',
  'problem.zip.several': 'Zip-filen innehåller flera kampanjer. Packa var och en för sig.',
  'problem.zip.too-large': 'Zip-filen är större än {{limit}} MB.',
  'problem.zip.too-many-files': 'Zip-filen innehåller fler än {{limit}} filer.',
  'problem.zip.bomb': 'Zip-filen skulle packas upp till långt mer än en kampanj av den storleken gör.',
  'problem.zip.picture': '”{{name}}” i zip-filen: {{reason}} Utan den går resten att importera.',
  'problem.zip.no-room': 'Zip-filen kan inte läggas i {{folder}} medan den läses ({{cause}}).',
  'problem.is-an-adventure':
    'Det här är ett äventyr. Öppna en kampanj och importera det under Roller › Äventyr.',
  'problem.adventure.is-a-campaign': 'Det här är en hel kampanj. Importera den på startsidan.',
  'problem.adventure.foreign': 'Det här är inte ett äventyr som har exporterats från Rollunder.',
  'problem.adventure.several': 'Zip-filen innehåller flera äventyr. Packa vart och ett för sig.',
  'problem.adventure.unpacked': 'Zip-filen skulle packas upp till mer än {{limit}} MB.',
  'problem.adventure.too-long':
    'Texterna, spelplanerna och tabellraderna blir mer än {{limit}} MB. Dela upp det i två äventyr.',
  'problem.adventure.within': 'I ”{{name}}”: {{reason}}',
  'problem.adventure.no-room': 'En kampanj rymmer högst {{limit}} äventyr. Ta bort ett först.',
  'problem.adventure.table-full': 'Tabellen ”{{table}}” skulle få mer än {{limit}} rader.',
  'campaign.missing-pictures_one':
    '”{{name}}” saknar en bild, och går att spela utan den. Bilder följer med den exporterade zip-filen, inte med bara dess JSON.',
  'campaign.missing-pictures_other':
    '”{{name}}” saknar {{count}} bilder, och går att spela utan dem. Bilder följer med den exporterade zip-filen, inte med bara dess JSON.',
  'campaign.no-pictures': 'utelämna bilderna, så att filen blir JSON och aldrig zip',
  'campaign.zip-to-terminal':
    'Kampanjen har bilder, så dess fil är en zip. Spara den med --out, eller använd --no-pictures.',
  'campaign.written-as.zip': '{{file}} är en zip-fil, eftersom kampanjen har bilder. --no-pictures ger JSON.',
  'campaign.written-as.json': '{{file}} är JSON och ingen zip-fil, eftersom den inte har några bilder.',
} satisfies Translation<typeof en>;
