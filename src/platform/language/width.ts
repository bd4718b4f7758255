/** Roughly how many Latin letters would be as wide, for sizing a text to its box with no measuring. */
export const widthInLetters = (text: string): number =>
  text.replace(/[\u3000-\u9fff\uac00-\ud7af\uff00-\uff60]/g, '--').length;
