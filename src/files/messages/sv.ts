import type { Translation } from '../../engine/text.ts';
import type en from './en.ts';

export default {
  'problem.line': 'rad {{line}}',
  'problem.field': '”{{field}}”',
  'problem.suggestion': 'Menade du ”{{word}}”?',
  'problem.too-large': 'Filen är större än gränsen på {{limit}} MB.',
  'problem.too-deep': 'Innehållet är nästlat i fler än {{limit}} nivåer.',
  'problem.empty': 'Filen är tom.',
  'problem.unknown-game': 'Det här hör till spelet ”{{game}}”, som inte finns i den här Rollunder.',
  'problem.too-many-values': 'Filen har fler än {{limit}} värden, med det som dess alias upprepar.',
  'problem.syntax':
    'Det här går inte att läsa som YAML eller JSON. Kontrollera indrag, kolon, kommatecken och citattecken här och på raden ovanför.',
  'problem.unclosed':
    'En parentes, ett citattecken, ett komma eller ett kolon saknas här eller ovanför, eller så är filen avklippt.',
  'problem.tab': 'Gör indraget med mellanslag: tabbar och mellanslag är blandade.',
  'problem.several-documents': 'Här börjar ett andra dokument. Ha ett per fil.',
  'problem.unknown-alias': 'Inget ovanför är märkt ”&{{word}}”.',
  'problem.repeated': '”{{word}}” anges två gånger.',
  'problem.missing': '”{{word}}” saknas.',
  'problem.unknown-field': 'Det finns inget fält ”{{word}}” här.',
  'problem.unknown-word': '”{{word}}” är okänt här.',
  'problem.unknown-character': 'Ingen av rollpersonerna heter ”{{word}}”.',
  'problem.ambiguous-word': '”{{word}}” passar flera: {{valid}}. Skriv ett av dem.',
  'problem.ambiguous-number':
    '”{{word}}” kan vara decimaltal eller tusental. Skriv det utan skiljetecken eller med färre decimaler.',
  'problem.not-number': '”{{word}}” är inget tal.',
  'problem.not-whole': '”{{word}}” är inget heltal.',
  'problem.not-boolean': '”{{word}}” är varken ja eller nej.',
  'problem.too-low': '{{word}} är för lite: det minsta är {{limit}}.',
  'problem.not-above': '{{word}} är för lite: det måste vara mer än {{limit}}.',
  'problem.too-high': '{{word}} är för mycket: det mesta är {{limit}}.',
  'problem.too-long': 'Texten är längre än {{limit}} tecken.',
  'problem.too-many': 'Här finns fler än {{limit}}.',
  'problem.too-few': 'Här måste finnas minst {{limit}}.',
  'problem.wants-value': 'Här ska det stå ett värde.',
  'problem.wants-fields': 'Här ska det stå fält, skrivna som ”fält: värde”.',
  'problem.invalid': 'Det värdet kan inte användas här.',
  'problem.which-game':
    'Filen säger inte vilket spel den gäller. Lägg till ”game” eller välj spel: {{valid}}.',
  'problem.other-game': 'Filen hör till spelet ”{{game}}”, inte ”{{wanted}}”.',
  'problem.is-a-campaign': 'Det här är en hel kampanj. Importera den som kampanj i stället.',
  'problem.no-header':
    'Ingen rad namnger kolumnerna. En lista behöver en rad eller kolumn med rubriker: ”namn” och egenskaperna; ett scenario behöver ”game:” och ”cast:”.',
  'problem.missing-column': 'Det finns ingen kolumn för ”{{word}}”.',
  'problem.no-rows': 'Det finns inget under rubrikerna.',
  'problem.extra-cells':
    'Raden har fler celler än det finns rubriker. Sätt citattecken runt värden som innehåller ”{{separator}}”.',
  'problem.open-quote': 'Ett citattecken öppnas på den här raden men stängs inte.',
  'problem.column-skipped': 'Kolumnen är okänd och hoppas över.',
  'problem.cell-skipped': 'Cellen hoppas över. {{reason}}',
  'problem.row-skipped': '”{{word}}” är ingen rollperson och hoppas över.',
  'problem.no-steps': 'Filen har inga steg.',
  'problem.barred': '{{reason}} (Lägg till ”force: true” i steget för att göra det ändå.)',
  'problem.no-characters': 'Det finns inga rollpersoner i filen.',
  'problem.row-kept': 'Filen har andra värden för ”{{row}}”. Kampanjens egna behålls.',
  'problem.no-such-action': 'Den handlingen finns inte: journalen har {{last}}.',
  'problem.either-way':
    'Rubrikerna passar åt båda hållen. Talen längs vänsterkanten läses som ”{{column}}”. Byt plats på rader och kolumner om det är fel.',
  'problem.grid-width':
    'Raderna har {{width}} celler och inga rubriker. Kopiera rubrikerna också; utan dem passar bara bredderna {{widths}}.',
  'recap.untitled': 'Berättelsen hittills',
  'recap.empty': 'Inget har hänt än.',
  'recap.standing': 'Så mår hjältarna',
  'problem.with-choices': '{{reason}} Här går det att skriva {{valid}}.',
  'problem.nearest': 'Det närmaste giltiga ordet är ”{{word}}”.',
  'problem.not-text':
    'Det här ser inte ut som text eller en .xlsx-arbetsbok. Om det är text, välj dess teckenkodning.',
  'problem.unknown-encoding': 'Det finns ingen teckenkodning som heter ”{{word}}”. De vanliga är {{valid}}.',
  'problem.guessed-encoding':
    'Filen är inte Unicode och lästes som {{read}}. Välj en annan teckenkodning om bokstäverna är fel. De andra är {{others}}.',
  'problem.sample': '{{encoding}} (”{{text}}”)',
  'problem.lost-letters':
    'En bokstav här går inte att läsa och visas som �. Välj en annan teckenkodning eller rätta filen.',
  'problem.nameless-row': 'Raden saknar namn.',
  'problem.species-added': 'Arten ändrar filens värden för {{line}}.',
  'problem.added-to': '{{name}}: {{changes}}',
  'problem.added-to-more': '{{more}} till',
  'problem.no-clock':
    'Filen anger inte vad kampanjens klocka visade. Om den kommer från en annan kampanj, kontrollera tiden kvar tills dessa vaknar eller läker: {{names}}.',
  'problem.wont-come-back':
    'Den här filen går inte att importera i ett stycke. {{reason}} Exportera färre åt gången, eller hela kampanjen.',
  'problem.not-a-map':
    'Det här är ingen Universal VTT-karta. Exportera en från kartprogrammet, som .dd2vtt, .df2vtt eller .uvtt.',
  'problem.broken-map':
    'Kartan går inte att läsa som JSON: den är avhuggen eller skadad. Exportera eller hämta den igen.',
  'problem.map-value': 'Det här saknas, eller är inte vad en Universal VTT-karta har här.',
  'problem.map-picture': 'Kartans bild är skadad. Exportera eller hämta kartan igen.',
  'problem.map-cell': 'En rutas storlek är ett tal från {{least}} till {{most}}.',
  'problem.map-size':
    'Spelplanen skulle bli {{width}} gånger {{height}}, men sidorna ska vara från 1 till {{limit}}. Välj en annan rutstorlek.',
  'problem.not-point':
    'Här ska det stå en punkt: två tal, som i [4, 2.5]. Ett decimalkomma kräver citattecken, som i [4, "2,5"].',
  'problem.not-points':
    'Här ska det stå en lista med minst {{limit}} punkter, var och en skriven som [x, y]. Räkna hakparenteserna.',
  'problem.no-board': 'En position kräver en spelplan. Lägg till ”board”, med ”width” och ”height”.',
  'problem.map-values':
    'Kartans väggar, dörrar och ljus blir mer än {{limit}} värden. Exportera en mindre del av den.',
  'problem.item-count':
    'Talet i ”{{word}}” kan vara ett antal eller en del av namnet. Skriv ett antal som i ”Pil ×12”, eller sätt namnet inom citattecken.',
  'problem.in-sheet': 'blad ”{{sheet}}”',
  'problem.in-cell': 'cell {{address}}',
  'problem.in-row': 'rad {{address}}',
  'problem.in-column': 'kolumn {{address}}',
  'problem.missing-row': 'Det finns ingen rad för ”{{word}}”.',
  'problem.no-columns': 'Det finns inget bredvid rubrikerna.',
  'problem.heading-skipped': 'Raden är okänd och hoppas över.',
  'problem.before-headings': 'Det här står före rubrikerna och hoppas över.',
  'problem.taken-for-names': 'Ingen rad heter ”namn”, så raden ”{{word}}” läses som namnen.',
  'problem.cell.date':
    'Cellen innehåller ett datum eller en tid ({{word}}). Formatera den som text och skriv värdet igen.',
  'problem.cell.error': 'Cellen visar felet ”{{word}}”. Rätta formeln eller skriv ett värde.',
  'problem.cell.unworked':
    'Formeln här är inte beräknad. Öppna arbetsboken i ett kalkylprogram, räkna om den och spara.',
  'problem.cell.merged': 'Cellen är sammanfogad över flera rubriker och läses bara för den första.',
  'problem.sheet.skipped':
    'Inga rubriker här anger rollpersonernas namn och egenskaper, så bladet hoppas över.',
  'problem.sheet.hidden':
    'Bladet är dolt, och dess rollpersoner hoppas över. Ta fram det för att få med dem.',
  'problem.sheet.other-game': 'Rollpersonerna för ett annat spel hoppas över.',
  'problem.sheet.no-side':
    'De här bladen anger ingen sida, så deras rollpersoner är hjältar: {{sheets}}. För motståndare, döp bladet till ”Motståndare” eller lägg till rubriken ”Sida”.',
  'problem.workbook.no-roster':
    'Inget synligt blad har en lista över rollpersoner. Den behöver en rad eller kolumn med rubriker: ”namn” och egenskaperna.',
  'problem.workbook.too-large':
    'Uppackad är arbetsboken större än gränsen på {{limit}} MB. Kopiera rollpersonerna till en ny arbetsbok, eller spara deras blad som CSV.',
  'problem.workbook.understated':
    'Uppackad har arbetsboken inte den storlek som den anger, så den är skadad eller över gränsen på {{limit}} MB. Spara den igen, eller spara bladet som CSV.',
  'problem.too-many-cells':
    'Fler än {{limit}} celler är ifyllda. Kopiera rollpersonerna till en ny arbetsbok.',
  'problem.workbook.too-intricate':
    'Arbetsboken innehåller för mycket utöver cellerna. Kopiera rollpersonerna till en ny arbetsbok.',
  'problem.workbook.damaged':
    'Arbetsboken är avklippt eller skadad. Spara den igen som .xlsx, eller spara bladet som CSV.',
  'problem.workbook.password': 'Arbetsboken har ett lösenord. Spara en kopia utan lösenord.',
  'problem.workbook.other-kind':
    'Det här är ingen .xlsx-arbetsbok. Om den är av annat slag, som .xls, .ods eller Numbers, spara den först som .xlsx eller CSV.',
} satisfies Translation<typeof en>;
