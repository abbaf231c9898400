export default {
  'problem.newer-version':
    'This was saved by a newer Rollunder (format {{version}}; this one reads up to {{newest}}). Update Rollunder to open it.',
  'problem.not-a-campaign': 'This is not a campaign exported from Rollunder.',
  'problem.cut-off': 'The file is cut off before its end. Export or copy it again.',
  'problem.broken-json': 'The file is damaged: it is no longer valid JSON.',
  'problem.damaged': 'The file is damaged at “{{part}}”.',
};
