import type { Wordings } from '../text.ts';

export default {
  'event.adventure.opened': [
    'The adventure “{{name}}” is opened.',
    'Äventyret ”{{name}}” slås upp.',
    'Seikkailu ”{{name}}” avataan.',
  ],
  'event.adventure.closed': [
    'The adventure “{{name}}” is closed.',
    'Äventyret ”{{name}}” läggs undan.',
    'Seikkailu ”{{name}}” suljetaan.',
  ],
  'event.scene.started': ['Scene: {{name}}', 'Scen: {{name}}', 'Kohtaus: {{name}}'],
  'event.scene.shown': [
    'Players see “{{name}}” as it is now.',
    'Spelarna ser ”{{name}}” som scenen är nu.',
    'Pelaajat näkevät kohtauksen ”{{name}}” nykyisellään.',
  ],
  'event.scene.text': [
    'The text of “{{name}}” is shown.',
    'Texten till ”{{name}}” visas.',
    'Kohtauksen ”{{name}}” teksti näytetään.',
  ],
  'event.scene.unsearched': [
    'Left unsearched: {{names}}.',
    'Lämnas utan att ha sökts igenom: {{names}}.',
    'Tutkimatta jäi: {{names}}.',
  ],
  'event.person.new': [
    'The heroes meet {{name}}.',
    'Hjältarna träffar {{name}}.',
    '{{name}} tulee sankareiden juttusille.',
  ],
  'event.person.gone': ['{{name}} leaves.', '{{name}} går sin väg.', '{{name}} lähtee.'],
  'event.handout.new': [
    'The heroes get a look at “{{name}}”.',
    'Hjältarna får se ”{{name}}”.',
    'Sankareille näytetään ”{{name}}”.',
  ],
  'event.handout.gone': [
    'The heroes no longer have “{{name}}”.',
    'Hjältarna har inte längre ”{{name}}”.',
    '”{{name}}” ei ole enää sankareilla.',
  ],
  'event.spotlight': ['Shown again: {{name}}.', 'Visas igen: {{name}}.', 'Näytetään uudelleen: {{name}}.'],
  'event.put-away': ['What was shown is put away.', 'Det som visades läggs undan.', 'Näytetty pannaan pois.'],
  'event.cue': ['Now: “{{name}}”.', 'Nu: ”{{name}}”.', 'Nyt: ”{{name}}”.'],
  'event.encounter.none': [
    'The encounter is set up.',
    'Mötet ställs upp.',
    'Kohtaaminen asetellaan valmiiksi.',
  ],
  'event.encounter.fight': ['The encounter begins.', 'Mötet börjar.', 'Kohtaaminen alkaa.'],
  'event.encounter.ambush': ['An ambush!', 'Ett bakhåll!', 'Väijytys!'],
  'event.encounter.surprise': [
    'The heroes strike by surprise!',
    'Hjältarna slår till utan förvarning!',
    'Sankarit iskevät yllättäen!',
  ],
  'event.encounter.flight': [
    'The heroes run for it!',
    'Hjältarna tar till flykten!',
    'Sankarit pötkivät pakoon!',
  ],
  'event.encounter.pursuit': [
    'The heroes give chase!',
    'Hjältarna tar upp jakten!',
    'Sankarit lähtevät perään!',
  ],

  'refusal.no-such-adventure': [
    'That adventure is no longer there.',
    'Det äventyret finns inte längre.',
    'Sitä seikkailua ei enää ole.',
  ],
  'refusal.adventure.none': [
    'No adventure is open.',
    'Inget äventyr är uppslaget.',
    'Mitään seikkailua ei ole avattu.',
  ],
  'refusal.adventure.open': [
    'That adventure is open already.',
    'Det äventyret är redan uppslaget.',
    'Se seikkailu on jo auki.',
  ],
  'refusal.scene.none': ['Start a scene first.', 'Starta en scen först.', 'Aloita ensin kohtaus.'],
  'refusal.scene.here': [
    'The heroes are in that scene already.',
    'Hjältarna är redan i den scenen.',
    'Sankarit ovat jo siinä kohtauksessa.',
  ],
  'refusal.scene.left': [
    'The heroes have left that scene.',
    'Hjältarna har lämnat den scenen.',
    'Sankarit ovat jo lähteneet siitä kohtauksesta.',
  ],
  'refusal.scene.not-prepared': [
    'This scene has no such thing prepared.',
    'Något sådant är inte förberett i den här scenen.',
    'Tähän kohtaukseen ei ole valmisteltu sellaista.',
  ],
  'refusal.scene.used': ['That has been played already.', 'Det har redan spelats.', 'Se on jo pelattu.'],
  'refusal.scene.looted': [
    'The scene’s loot has been handed out already.',
    'Scenens byte är redan utdelat.',
    'Kohtauksen saalis on jo jaettu.',
  ],
  'refusal.already-shown': [
    'Players are looking at that already.',
    'Spelarna ser redan det.',
    'Pelaajat näkevät sen jo.',
  ],
  'refusal.nothing-shown': [
    'Nothing is being shown.',
    'Ingenting visas just nu.',
    'Mitään ei ole nyt näkyvillä.',
  ],
  'refusal.spotlight-what': [
    'Name either a person or a handout to show.',
    'Ange antingen en person eller ett blad att visa.',
    'Nimeä näytettäväksi joko henkilö tai moniste.',
  ],
  'refusal.no-such-person': [
    'That person isn’t here.',
    'Den personen är inte här.',
    'Se henkilö ei ole täällä.',
  ],
  'refusal.no-such-handout': [
    'The heroes don’t have that handout.',
    'Hjältarna har inte det bladet.',
    'Sankareilla ei ole sitä monistetta.',
  ],
  'refusal.encounter.fight-on': [
    'End the fight or chase that is going on first.',
    'Avsluta först striden eller jakten som pågår.',
    'Lopeta ensin käynnissä oleva taistelu tai takaa-ajo.',
  ],
  'refusal.encounter.no-heroes': [
    'An encounter needs a hero who is on their feet.',
    'Ett möte behöver en hjälte som står på benen.',
    'Kohtaamiseen tarvitaan sankari, joka on jalkeilla.',
  ],
  'refusal.encounter.counts': [
    'Give one number for each line of the encounter’s cast.',
    'Ange ett antal för varje rad i mötet.',
    'Anna yksi lukumäärä kohtaamisen jokaiselle riville.',
  ],
  'refusal.cue.no-heroes': [
    'There is no hero here to do it.',
    'Här finns ingen hjälte som kan göra det.',
    'Paikalla ei ole yhtään sankaria.',
  ],
  'refusal.cue.for-whom': [
    'Pick the hero whom it is for.',
    'Välj vilken hjälte det gäller.',
    'Valitse, ketä sankaria se koskee.',
  ],
  'refusal.cue.no-check': [
    'It is for those who fail a check, so play the check first.',
    'Det gäller dem som misslyckas med ett slag, så spela slaget först.',
    'Se koskee heitossa epäonnistuneita, joten pelaa heitto ensin.',
  ],
  'refusal.cue.nobody-failed': [
    'Nobody failed the check.',
    'Ingen misslyckades med slaget.',
    'Kukaan ei epäonnistunut heitossa.',
  ],
} satisfies Wordings;
