export default {
  'face.more': 'More portraits',
  'face.photo': 'A photo of a drawing',
  'face.photo.take': 'Take a photo',
  'face.photo.choose': 'Choose a picture',
  'face.photo.remove': 'Remove the photo',
  'face.crop.hint': 'Move the picture until the face is in the ring.',
  'face.crop.zoom': 'Zoom',
  'face.crop.turn': 'Turn',
  'face.crop.use': 'Use the photo',
  'face.credit': 'Portraits are by Rollunder or from Microsoft’s Fluent Emoji (MIT licence).',
  'face.licences': 'Licences',
};
