export default {
  'problem.line': 'line {{line}}',
  'problem.field': '“{{field}}”',
  'problem.suggestion': 'Did you mean “{{word}}”?',
  'problem.too-large': 'The file is larger than the limit of {{limit}} MB.',
  'problem.too-deep': 'Things are nested more than {{limit}} levels deep.',
  'problem.empty': 'The file is empty.',
  'problem.unknown-game': 'This is for the game “{{game}}”, which this Rollunder doesn’t have.',
  'problem.too-many-values': 'The file holds more than {{limit}} values, counting what its aliases repeat.',
  'problem.syntax':
    'This can’t be read as YAML or JSON. Check the indentation, colons, commas and quotes here and on the line above.',
  'problem.unclosed':
    'A bracket, a quote, a comma or a colon is missing here or above, or the file is cut off.',
  'problem.tab': 'Indent with spaces here: tabs and spaces are mixed.',
  'problem.several-documents': 'A second document begins here. Keep one to a file.',
  'problem.unknown-alias': 'Nothing above is marked “&{{word}}”.',
  'problem.repeated': '“{{word}}” is given twice.',
  'problem.missing': '“{{word}}” is missing.',
  'problem.unknown-field': 'There is no field “{{word}}” here.',
  'problem.unknown-word': '“{{word}}” is not known here.',
  'problem.unknown-character': 'Nobody in the cast is called “{{word}}”.',
  'problem.ambiguous-word': '“{{word}}” fits several: {{valid}}. Write one of those.',
  'problem.ambiguous-number':
    '“{{word}}” may be a decimal or thousands. Write it without the separator, or with fewer decimals.',
  'problem.not-number': '“{{word}}” is not a number.',
  'problem.not-whole': '“{{word}}” is not a whole number.',
  'problem.not-boolean': '“{{word}}” is neither yes nor no.',
  'problem.too-low': '{{word}} is too little: the least is {{limit}}.',
  'problem.not-above': '{{word}} is too little: it must be more than {{limit}}.',
  'problem.too-high': '{{word}} is too much: the most is {{limit}}.',
  'problem.too-long': 'The text is longer than {{limit}} characters.',
  'problem.too-many': 'There are more than {{limit}} here.',
  'problem.too-few': 'There must be at least {{limit}} here.',
  'problem.wants-value': 'One value belongs here.',
  'problem.wants-fields': 'Fields belong here, written as “field: value”.',
  'problem.invalid': 'This value can’t be used here.',
  'problem.which-game':
    'The file doesn’t say which game it is for. Add “game”, or choose the game: {{valid}}.',
  'problem.other-game': 'This file is for the game “{{game}}”, not “{{wanted}}”.',
  'problem.is-a-campaign': 'This is a whole campaign. Import it as a campaign instead.',
  'problem.no-header':
    'No row names the columns. A roster needs a row or a column of headings with “name” and the attributes; a scenario needs “game:” and “cast:”.',
  'problem.missing-column': 'There is no column for “{{word}}”.',
  'problem.no-rows': 'There is nothing under the headings.',
  'problem.extra-cells':
    'The row has more cells than there are headings. Put a value that holds “{{separator}}” in quotes.',
  'problem.open-quote': 'A quote opens in this row and is not closed.',
  'problem.column-skipped': 'This column is not known, and is left out.',
  'problem.cell-skipped': 'The cell is left out. {{reason}}',
  'problem.row-skipped': '“{{word}}” is not a character, and is left out.',
  'problem.no-steps': 'The file has no steps.',
  'problem.barred': '{{reason}} (Add “force: true” to the step to do it anyway.)',
  'problem.no-characters': 'There are no characters in the file.',
  'problem.row-kept': 'The file has other figures for “{{row}}”. The campaign’s own are kept.',
  'problem.no-such-action': 'There is no such action: the journal has {{last}}.',
  'problem.either-way':
    'The headings fit either way round. The numbers down the side are read as “{{column}}”. Swap rows and columns if they aren’t.',
  'problem.grid-width':
    'The rows have {{width}} cells and no headings. Copy the headings too; without them only widths of {{widths}} fit.',
  'recap.untitled': 'The story so far',
  'recap.empty': 'Nothing has happened yet.',
  'recap.standing': 'How the heroes stand',
  'problem.with-choices': '{{reason}} Here you can write {{valid}}.',
  'problem.nearest': 'The nearest valid word is “{{word}}”.',
  'problem.not-text': 'This doesn’t look like text or an .xlsx workbook. If it is text, choose its encoding.',
  'problem.unknown-encoding': 'There is no encoding called “{{word}}”. The usual ones are {{valid}}.',
  'problem.guessed-encoding':
    'The file isn’t Unicode, and was read as {{read}}. If those letters are wrong, choose another encoding. The others are {{others}}.',
  'problem.sample': '{{encoding}} (“{{text}}”)',
  'problem.lost-letters':
    'A letter here can’t be read, and shows as �. Choose another encoding, or mend the file.',
  'problem.nameless-row': 'The row has no name.',
  'problem.species-added': 'The species changes the file’s figures for {{line}}.',
  'problem.added-to': '{{name}}: {{changes}}',
  'problem.added-to-more': '{{more}} more',
  'problem.no-clock':
    'The file doesn’t say what its campaign’s clock showed. If it comes from another campaign, check the time left until these wake or heal: {{names}}.',
  'problem.wont-come-back':
    'This file can’t be imported in one piece. {{reason}} Export fewer at a time, or the whole campaign.',
  'problem.not-a-map':
    'This is not a Universal VTT map. Export one from the map’s program, as .dd2vtt, .df2vtt or .uvtt.',
  'problem.broken-map':
    'The map can’t be read as JSON: it is cut off or damaged. Export or download it again.',
  'problem.map-value': 'This is missing, or is not what a Universal VTT map has here.',
  'problem.map-picture': 'The map’s picture is damaged. Export or download the map again.',
  'problem.map-cell': 'A cell’s size is a number from {{least}} to {{most}}.',
  'problem.map-size':
    'The board would be {{width}} by {{height}}, but its sides must be from 1 to {{limit}}. Choose another size of cell.',
  'problem.not-point':
    'A point belongs here: two numbers, as in [4, 2.5]. A decimal comma needs quotes, as in [4, "2,5"].',
  'problem.not-points':
    'A list of at least {{limit}} points belongs here, each written as [x, y]. Count the brackets.',
  'problem.no-board': 'A position needs a board. Add “board”, with its “width” and “height”.',
  'problem.map-values':
    'The map’s walls, doors and lights come to more than {{limit}} values. Export a smaller part of it.',
  'problem.item-count':
    'The number in “{{word}}” may be a count or part of the name. Write a count as in “Arrow ×12”, or put the name in quotes.',
  'problem.in-sheet': 'sheet “{{sheet}}”',
  'problem.in-cell': 'cell {{address}}',
  'problem.in-row': 'row {{address}}',
  'problem.in-column': 'column {{address}}',
  'problem.missing-row': 'There is no row for “{{word}}”.',
  'problem.no-columns': 'There is nothing beside the headings.',
  'problem.heading-skipped': 'This row is not known, and is left out.',
  'problem.before-headings': 'This comes before the headings, and is left out.',
  'problem.taken-for-names': 'No row is called “name”, so the row “{{word}}” is read as the names.',
  'problem.cell.date':
    'The cell holds a date or a time ({{word}}). Format it as text, and type the value again.',
  'problem.cell.error': 'The cell shows the error “{{word}}”. Mend its formula, or type a value.',
  'problem.cell.unworked':
    'The formula here has not been calculated. Open the workbook in a spreadsheet program, recalculate it and save it.',
  'problem.cell.merged': 'This cell is merged across several headings, and is read for the first only.',
  'problem.sheet.skipped':
    'No headings here name the characters and their attributes, so the sheet is left out.',
  'problem.sheet.hidden': 'The sheet is hidden, and its characters are left out. Unhide it to bring them.',
  'problem.sheet.other-game': 'The characters for another game are left out.',
  'problem.sheet.no-side':
    'These sheets name no side, so their characters are heroes: {{sheets}}. For foes, call the sheet “Foes” or add the heading “Side”.',
  'problem.workbook.no-roster':
    'No sheet in view has a roster. It needs a row or a column of headings, with “name” and the attributes.',
  'problem.workbook.too-large':
    'The workbook unpacks to more than the limit of {{limit}} MB. Copy the characters to a new workbook, or save their sheet as CSV.',
  'problem.workbook.understated':
    'The workbook doesn’t unpack to the size that it states, so it is damaged or past the limit of {{limit}} MB. Save it again, or save the sheet as CSV.',
  'problem.too-many-cells': 'More than {{limit}} cells are filled. Copy the characters to a new workbook.',
  'problem.workbook.too-intricate':
    'The workbook has too much in it beside its cells. Copy the characters to a new workbook.',
  'problem.workbook.damaged':
    'The workbook is cut off or damaged. Save it again as .xlsx, or save the sheet as CSV.',
  'problem.workbook.password': 'The workbook has a password. Save a copy without one.',
  'problem.workbook.other-kind':
    'This is not an .xlsx workbook. If it is another kind, such as .xls, .ods or Numbers, save it as .xlsx or CSV first.',
};
