// This view's texts, as [English, Chinese].
import {addStrings} from '../core/language.js';

addStrings({
  'tab-import': ['Import', '导入'],
  importHelp: [
    'Paste a level (JSON) or a map file, or drop one anywhere on the page.',
    '粘贴关卡（JSON）或地图文件，或把文件拖到页面上。',
  ],
  mapFormat: ['Format, if asked', '格式（如有歧义）'],
  chooseFile: ['Choose a file', '选择文件'],
});
