import type { Wordings } from '../text.ts';

// oxfmt-ignore
export default {
  'refusal.no-such-pick': [
    'That choice is no longer in this campaign. Go back and pick another.',
    'Det valet finns inte längre i kampanjen. Gå tillbaka och välj något annat.',
    'Sitä vaihtoehtoa ei enää ole tässä kampanjassa. Palaa takaisin ja valitse toinen.',
  ],
  'refusal.enough-heroes': [
    'There are {{limit}} heroes already. Pick one of them, or ask the GM to make yours.',
    'Det finns redan {{limit}} hjältar. Välj en av dem, eller be spelledaren göra din.',
    'Sankareita on jo {{limit}}. Valitse yksi heistä tai pyydä pelinjohtajaa tekemään omasi.',
  ],
  'refusal.no-hero-now': [
    'The table can’t take a new hero just now. Try again, or ask the GM.',
    'Det går inte att lägga till en hjälte just nu. Försök igen, eller fråga spelledaren.',
    'Uutta sankaria ei voi lisätä juuri nyt. Yritä uudelleen tai kysy pelinjohtajalta.',
  ],
  'change.suggestedAs': ['Suggested as', 'Föreslagen som', 'Ehdotettu rooli'],
  'sheet.suggested': ['{{role}}: Rollunder’s suggestion', '{{role}}: Rollunders förslag', '{{role}}: Rollunderin ehdotus'],

  'maker.ask.role': ['What do you do best?', 'Vad gör du bäst?', 'Missä olet paras?'],
  'maker.ask.name': ['What is your name?', 'Vad heter du?', 'Mikä sinun nimesi on?'],
  'maker.ask.card': ['Is this your hero?', 'Är det här din hjälte?', 'Onko tämä sankarisi?'],
  'maker.step': ['Step {{step}} of {{steps}}', 'Steg {{step}} av {{steps}}', 'Vaihe {{step}}/{{steps}}'],
  'maker.surprise': ['Surprise me', 'Överraska mig', 'Yllätä minut'],
  'maker.surprise-again': ['Surprise me again', 'Överraska mig igen', 'Yllätä uudestaan'],
  'maker.other-names': ['Other names', 'Andra namn', 'Muita nimiä'],
  'maker.own-name': ['Or type a name', 'Eller skriv ett namn', 'Tai kirjoita nimi'],
  'maker.use-name': ['Use it', 'Välj det', 'Valitse'],
  'maker.name-taken': [
    'Someone is already called {{name}}. Try another name.',
    'Någon heter redan {{name}}. Prova ett annat namn.',
    'Nimi {{name}} on jo käytössä. Kokeile toista.',
  ],
  'maker.other-look': ['Another look', 'Annat utseende', 'Toinen ulkonäkö'],
  'maker.good-at': ['You are good at', 'Du är bra på att', 'Olet hyvä'],
  'maker.has': ['You have', 'Du har', 'Sinulla on'],
  'maker.power_one': ['A power: {{names}}', 'En kraft: {{names}}', 'Voima: {{names}}'],
  'maker.power_other': ['Powers: {{names}}', 'Krafter: {{names}}', 'Voimat: {{names}}'],
  'maker.cash': ['A little money', 'Lite pengar', 'Vähän rahaa'],
  'maker.ours': [
    'This hero is Rollunder’s suggestion. Anything can be changed later.',
    'Hjälten är Rollunders förslag. Allt går att ändra senare.',
    'Sankari on Rollunderin ehdotus. Kaikkea voi muuttaa myöhemmin.',
  ],
  'maker.keep': ['Yes, that’s me!', 'Ja, det är jag!', 'Kyllä, se olen minä!'],
  'maker.keep-and-another': ['Yes, and make another', 'Ja, och gör en till', 'Kyllä, ja tee vielä yksi'],
  'maker.made': ['{{name}} is ready for adventure!', '{{name}} är redo för äventyr!', '{{name}} on valmis seikkailuun!'],
} satisfies Wordings;
