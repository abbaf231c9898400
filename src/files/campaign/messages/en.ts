export default {
  'problem.newer-version':
    'This was saved by a newer Rollunder (format {{version}}; this one reads up to {{newest}}). Update Rollunder to open it.',
  'problem.not-a-campaign':
    'This is not a campaign exported from Rollunder. If it is one that an editor has saved, save it again as UTF-8.',
  'problem.cut-off': 'The file is cut off before its end. Export or copy it again.',
  'problem.broken-json': 'The file is damaged: it is no longer valid JSON.',
  'problem.damaged': 'The file is damaged at “{{part}}”.',
  'problem.campaign-encoding': 'The file is no longer UTF-8. Export it again, or save it as UTF-8.',
  'problem.part-too-large': 'The campaign’s state, or one of its actions, is too large to read.',
  'campaign.undo-ends':
    '“{{name}}” keeps its log, but action {{number}} and those before it can’t be undone.',
  'campaign.damaged-entries_one':
    '“{{name}}” has a damaged action, which is marked in its log. A backup may still have it.',
  'campaign.damaged-entries_other':
    '“{{name}}” has {{count}} damaged actions, which are marked in its log. A backup may still have them.',
  'picture.empty': 'The file is empty.',
  'picture.foreign': 'This is not a PNG, JPEG or WebP picture.',
  'picture.heic': 'This is a HEIC photo. Save it as JPEG first.',
  'picture.cut-off': 'The picture is cut off before its end. Copy it again.',
  'picture.broken': 'The picture is damaged.',
  'picture.unreadable': 'The file could not be read. Choose it again.',
  'picture.undecodable': 'The picture is damaged, or too large for this device to open.',
  'picture.too-heavy': 'The picture is larger than {{limit}} MB.',
  'picture.too-many-pixels':
    'The picture is {{width}} × {{height}} pixels, and the limit is {{limit}} megapixels.',
  'picture.too-long': 'The picture is {{width}} × {{height}} pixels, and the limit for a side is {{limit}}.',
  'picture.wrong-id': 'The picture has been changed or damaged: it no longer matches its checksum.',
  'picture.has-metadata': 'The picture has metadata. Add it in the app, which removes that.',
  'picture.missing': 'There is no such picture.',
  'picture.campaign-full':
    'A campaign holds at most {{pictures}} pictures, and {{megabytes}} MB of them. Those that undo can bring back count too.',
  'problem.zip.damaged': 'The zip is damaged. Export or copy it again.',
  'problem.zip.encrypted': 'The zip has a password. Unpack it, and zip it again without one.',
  'problem.zip.method':
    'The zip is packed by an unusual method. Unpack it, and zip it again with ordinary Deflate.',
  'problem.zip.no-campaign': 'This zip is not a campaign exported from Rollunder: it has no campaign.json.',
  'problem.zip.several': 'The zip holds several campaigns. Zip each by itself.',
  'problem.zip.too-large': 'The zip is larger than {{limit}} MB.',
  'problem.zip.too-many-files': 'The zip holds more than {{limit}} files.',
  'problem.zip.bomb': 'The zip would unpack to far more than a campaign of its size does.',
  'problem.zip.picture': '“{{name}}” in the zip: {{reason}} Without it, the rest can be imported.',
  'problem.zip.no-room': 'The zip can’t be held in {{folder}} while it is read ({{cause}}).',
  'problem.is-an-adventure': 'This is an adventure. Open a campaign, and import it under Cast › Adventures.',
  'problem.adventure.is-a-campaign': 'This is a whole campaign. Import it on the home screen.',
  'problem.adventure.foreign': 'This is not an adventure exported from Rollunder.',
  'problem.adventure.several': 'The zip holds several adventures. Zip each by itself.',
  'problem.adventure.unpacked': 'The zip would unpack to more than {{limit}} MB.',
  'problem.adventure.too-long':
    'Its texts, boards and table rows come to more than {{limit}} MB. Split it into two adventures.',
  'problem.adventure.within': 'In “{{name}}”: {{reason}}',
  'problem.adventure.no-room': 'A campaign holds at most {{limit}} adventures. Delete one first.',
  'problem.adventure.table-full': 'The table “{{table}}” would have more than {{limit}} rows.',
  'campaign.missing-pictures_one':
    '“{{name}}” lacks a picture, and plays without it. Pictures travel in the exported zip, not in its JSON alone.',
  'campaign.missing-pictures_other':
    '“{{name}}” lacks {{count}} pictures, and plays without them. Pictures travel in the exported zip, not in its JSON alone.',
  'campaign.no-pictures': 'leave the pictures out, so that the file is JSON and never a zip',
  'campaign.zip-to-terminal':
    'This campaign has pictures, so its file is a zip. Save it with --out, or use --no-pictures.',
  'campaign.written-as.zip': '{{file}} is a zip, since the campaign has pictures. --no-pictures gives JSON.',
  'campaign.written-as.json': '{{file}} is JSON and not a zip, since it has no pictures.',
};
