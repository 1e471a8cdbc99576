import type { Translator } from '../../../locales/translator.ts';
import type { PersonalData } from '../../../services/privacy/personal-data.ts';
import { type ExportFile, jsonFile } from '../../core/exports/file.ts';
import { lines } from '../../core/views/text.ts';

export function personalDataTitle(t: Translator): string {
  return lines(`### ${t('export.title')}`, `-# ${t('export.note')}`, `-# ${t('privacy.teachersSee')}`);
}

export function personalDataFile({ head, lists }: PersonalData): ExportFile {
  return jsonFile('my-data', head, lists);
}
