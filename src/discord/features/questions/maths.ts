import type { Translator } from '../../../locales/translator.ts';

/** Mathematics as the language writes it, in inline code. */
export function mathsText(t: Translator, maths: string): string {
  return `\`${localised(t, maths)}\``;
}

export function localised(t: Translator, maths: string): string {
  return maths
    .replaceAll('-', '−')
    .replace(/(?<=\d)\.(?=\d)/g, () => t.number(0.5).charAt(1))
    .replace(/(\S+) of (\S+)/g, (_, share: string, amount: string) => t('maths.of', { share, amount }))
    .replace(/(?<=\d)%/g, () => t.percentSign);
}
